const en = {
  quiz: 'This would give the answer away. It appears once the quiz is over.',
  missingBoard: (/** @type {string} */ id) => `for is "${id}", but no <rookery-board> has that id.`,
  noBoard: 'Waiting for a position on the board.',
};

/** @type {typeof en} */
const zh = {
  quiz: '这里会泄露答案，答完题后再显示。',
  missingBoard: (id) => `for 的值是 "${id}"，但找不到这个 id 的 <rookery-board>。`,
  noBoard: '正在等待棋盘上的局面。',
};

export const strings = { en, zh };
