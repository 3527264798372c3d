const en = {
  quiz: 'This would give the answer away. It appears once the quiz is over.',
  noBoard: 'Waiting for a position on the board.',
};

/** @type {typeof en} */
const zh = {
  quiz: '这里会泄露答案，答完题后再显示。',
  noBoard: '正在等待棋盘上的局面。',
};

export const strings = { en, zh };
