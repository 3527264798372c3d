const en = {
  columns: ['Method, and its growth', 'Steps', 'Time'],
  auto: 'Automatic',
  autoGrowth: 'depends on the board',
  /** @type {(count: string, k?: number) => string} */
  result: (count, k) =>
    `${count} placement${count === '1' ? '' : 's'}${k === undefined ? '' : ` with k = ${k}`}`,
  /** @type {(time: string) => string} */
  forecast: (time) => `About ${time}.`,
  cancelled: 'Stopped.',
  tooSlow: 'Out of reach: over ten minutes.',
  tooBig: 'Out of reach: too much memory.',
  run: 'Run it',
  cancel: 'Stop',
  running: 'Measuring',
  note: 'Timed just now on this device; the shortest times are mostly the cost of the call. Each segment of a bar is a factor of ten.',
};

/** @type {typeof en} */
const zh = {
  columns: ['方法与复杂度', '步数', '用时'],
  auto: '自动选择',
  autoGrowth: '视棋盘而定',
  result: (count, k) => `${count} 种方案${k === undefined ? '' : `（k = ${k}）`}`,
  forecast: (time) => `大约需要 ${time}。`,
  cancelled: '已停止。',
  tooSlow: '算不动：超过十分钟。',
  tooBig: '算不动：内存不够。',
  run: '运行',
  cancel: '停止',
  running: '正在测量',
  note: '用时为本机实测，最短的几项主要是调用开销。横条每多一格，数值乘以十。',
};

export const strings = { en, zh };
