const en = {
  columns: ['Method, and its growth', 'Steps', 'Time'],
  auto: 'Rookery’s own choice',
  autoGrowth: 'depends on the board',
  /** @type {(count: string, k?: number) => string} */
  result: (count, k) => `Placements${k === undefined ? '' : ` with k = ${k}`}: ${count}`,
  /** @type {(time: string) => string} */
  forecast: (time) => `About ${time}.`,
  cancelled: 'Stopped.',
  tooSlow: 'Out of reach: over ten minutes.',
  tooBig: 'Out of reach: too much memory.',
  run: 'Run it',
  cancel: 'Stop',
  running: 'Measuring',
  note: 'Times are measured now, on this device. Each tick of a bar is ten times more.',
};

/** @type {typeof en} */
const zh = {
  columns: ['方法与复杂度', '步数', '用时'],
  auto: 'Rookery 自动选择',
  autoGrowth: '视棋盘而定',
  result: (count, k) => `${k === undefined ? '' : `k = ${k} 时的`}方案数：${count}`,
  forecast: (time) => `大约需要 ${time}。`,
  cancelled: '已停止。',
  tooSlow: '算不动：超过十分钟。',
  tooBig: '算不动：内存不够。',
  run: '运行',
  cancel: '停止',
  running: '正在测量',
  note: '用时是刚刚在本机测得的。横条每多一格，数值大十倍。',
};

export const strings = { en, zh };
