/** @typedef {typeof en} Strings */
/** @typedef {(text: string) => string} Phrase */

const en = {
  rules: { kings: 'Kings', rooks: 'Rooks', walls: 'Walls' },
  meanings: {
    kings: 'One king in every row and column, no two touching at a corner.',
    rooks: 'No two rooks share a row or a column, even across a hole.',
    walls: 'No two rooks see each other. A hole is a wall between them.',
  },
  /** @type {Phrase} */
  piece: (rule) => (rule === 'kings' ? 'king' : 'rook'),
  /** @type {(rule: string, k: number) => string} */
  pieces: (rule, k) => `${k}\u00a0${rule === 'kings' ? 'king' : 'rook'}${k === 1 ? '' : 's'}`,
  /** @type {(one: boolean, pieces: string) => string} */
  ways: (one, pieces) => `${one ? 'way' : 'ways'} to place ${pieces}`,
  stop: '. ',
  needsSquare: 'Kings need a square board',
  modulo: 'Modulo 1000000007: ',

  /** @type {(touch: boolean, piece: string) => string} */
  pieceHint: (touch, piece) => `${touch ? 'Tap' : 'Click'} a square to place or lift a ${piece}.`,
  /** @type {(touch: boolean, hole: boolean) => string} */
  paintHint: (touch, hole) =>
    `${touch ? 'Tap, or hold and drag,' : 'Click or drag'} to ${hole ? 'make or fill holes' : 'bar or free squares'}.`,
  shadeHint: 'Shade the forbidden squares.',

  /** @type {(rows: number, columns: number) => string} */
  board: (rows, columns) => `Board, ${rows} by ${columns}`,
  /** @type {(row: number, column: number) => string} */
  place: (row, column) => `row ${row}, column ${column}`,
  /** @type {(place: string, traits: string[]) => string} */
  cell: (place, traits) => `${place}: ${traits.join(', ')}`,
  cells: {
    square: 'empty',
    hole: 'hole',
    barred: 'barred',
    piece: '',
    attacked: 'attacked',
    clash: 'under attack',
    locked: 'locked',
    shown: 'in the placement shown',
    dead: 'in no placement',
    forced: 'in every placement',
    heat: '',
  },
  forbidden: 'forbidden',

  /** @type {(first: string, second: string) => string} */
  clash: (first, second) => `The pieces at ${first} and ${second} attack each other.`,
  /** @type {(k: number, placed: number) => string} */
  tooFew: (k, placed) => `The count is for ${k} in all, but you have placed ${placed}.`,
  /** @type {(k: number, most: number) => string} */
  tooMany: (k, most) => `There is room for at most ${most}, not ${k}.`,
  /** @type {(row: number) => string} */
  emptyRow: (row) => `Row ${row} has no square left for a king.`,
  /** @type {(column: number) => string} */
  emptyColumn: (column) => `Column ${column} has no square left for a king.`,
  noKings: 'However the rows are filled, two kings touch or share a column.',

  tools: 'Tool',
  brushes: { piece: 'Piece', hole: 'Hole', bar: 'Bar' },
  shade: 'Shade',
  undo: 'Undo',
  redo: 'Redo',
  reset: 'Reset',
  size: 'Size',
  k: 'Rooks',
  most: 'Most that fit',
  isMost: 'the most that fit',
  /** @type {Phrase} */
  decrease: (what) => `${what}: one less`,
  /** @type {Phrase} */
  increase: (what) => `${what}: one more`,

  heatmap: 'Heat map',
  dead: 'Never used',
  forced: 'Always used',
  heatHelp: 'The share of placements that use each square. Point at one for its figure.',
  /** @type {(place: string, uses: string, share: string) => string} */
  figure: (place, uses, share) =>
    `The square at ${place} is in ${uses} of the placements (${share}).`,

  counting: 'Counting…',
  cancel: 'Cancel',
  cancelled: 'Cancelled',
  start: 'Count',
  /** @type {Phrase} */
  about: (time) => `About ${time}`,
  /** @type {Phrase} */
  willTake: (time) => `This will take about ${time}.`,
  asks: 'This count is long. Press Count to start it.',
  outOfReach: 'Out of reach',
  failed: 'Could not count',

  /** @type {(placed: number) => string} */
  question: (placed) => `How many ways are there${placed ? ', keeping what is placed' : ''}?`,
  check: 'Check',
  giveUp: 'Give up',
  checking: 'Checking…',
  notANumber: 'Type a whole number, such as 24.',
  /** @type {Phrase} */
  wrong: (guess) => `Not ${guess}. Try again.`,
  right: 'That’s right.',
  gaveUp: 'The answer is shown above.',

  setup: 'Board',
  setupBlurb: 'Shape, labels and presets',
  fields: ['Rows', 'Columns', 'Number from'],
  fills: ['Clear', 'Invert', 'Random'],
  presets: [
    ['Derangements', 'Orders of 8 things that leave none in its own place.'],
    ['Ménage', 'Seats for 8 husbands between their wives, none beside his own.'],
    ['Staircase', 'With k rooks, the Stirling number S(8, 8 − k).'],
    ['Maze', 'Guards in corridors, none in sight of another.'],
    ['InterviewStreet sample', 'Six kings, the first one given.'],
    ['Lanqiao sample', 'Two rooks, where holes block their attack.'],
    ['POJ 1321 sample', 'Four rooks on four squares.'],
  ],
};

/** @type {Strings} */
const zh = {
  rules: { kings: '国王', rooks: '车', walls: '隔墙车' },
  meanings: {
    kings: '每行每列恰有一个国王，且任意两个不斜向相邻。',
    rooks: '任意两个车不同行、不同列，隔着洞也不行。',
    walls: '任意两个车不能互相攻击，洞像墙一样挡住攻击。',
  },
  piece: (rule) => (rule === 'kings' ? '国王' : '车'),
  pieces: (rule, k) => `${k}\u00a0个${zh.piece(rule)}`,
  ways: (_, pieces) => `种方案（${pieces}）`,
  stop: '。',
  needsSquare: '国王需要正方形棋盘',
  modulo: '对 1000000007 取模：',

  pieceHint: (touch, piece) => `${touch ? '轻点' : '点击'}格子，放上或拿走一个${piece}。`,
  paintHint: (touch, hole) =>
    `${touch ? '轻点或长按拖动' : '点击或拖动'}，${hole ? '挖洞或填洞' : '设置或取消禁放格'}。`,
  shadeHint: '请涂出禁位。',

  board: (rows, columns) => `棋盘，${rows} 行 ${columns} 列`,
  place: (row, column) => `第 ${row} 行第 ${column} 列`,
  cell: (place, traits) => `${place}：${traits.join('，')}`,
  cells: {
    square: '空格',
    hole: '洞',
    barred: '禁放',
    piece: '',
    attacked: '受攻击',
    clash: '有冲突',
    locked: '已锁定',
    shown: '属于当前方案',
    dead: '没有方案用到',
    forced: '每个方案都用到',
    heat: '',
  },
  forbidden: '禁位',

  clash: (first, second) => `${first}与${second}的棋子互相攻击。`,
  tooFew: (k, placed) => `一共只放 ${k} 个，但棋盘上已有 ${placed} 个。`,
  tooMany: (k, most) => `最多只能放 ${most} 个，放不下 ${k} 个。`,
  emptyRow: (row) => `第 ${row} 行已没有能放国王的格子。`,
  emptyColumn: (column) => `第 ${column} 列已没有能放国王的格子。`,
  noKings: '无论怎么放，总有两个国王相邻或同列。',

  tools: '工具',
  brushes: { piece: '棋子', hole: '洞', bar: '禁放' },
  shade: '禁位',
  undo: '撤销',
  redo: '重做',
  reset: '重置',
  size: '大小',
  k: '车数',
  most: '尽量多放',
  isMost: '已是最多',
  decrease: (what) => `${what}减一`,
  increase: (what) => `${what}加一`,

  heatmap: '热力图',
  dead: '从不用到',
  forced: '必定用到',
  heatHelp: '用到各格的方案所占的比例。指向格子可查看精确值。',
  figure: (place, uses, share) => `用到${place}的方案：${uses} 种（${share}）`,

  counting: '正在计算…',
  cancel: '取消',
  cancelled: '已取消',
  start: '计算',
  about: (time) => `约需${time}`,
  willTake: (time) => `预计需要${time}。`,
  asks: '这次计算耗时较长，按“计算”开始。',
  outOfReach: '规模过大',
  failed: '无法计算',

  question: (placed) => `${placed ? '保留已放的棋子，' : ''}一共有多少种方案？`,
  check: '提交',
  giveUp: '看答案',
  checking: '正在核对…',
  notANumber: '请输入一个整数，例如 24。',
  wrong: (guess) => `不是 ${guess}，再试一次。`,
  right: '答对了！',
  gaveUp: '答案见上方。',

  setup: '棋盘',
  setupBlurb: '形状、编号与预设',
  fields: ['行数', '列数', '起始编号'],
  fills: ['清空', '反转', '随机'],
  presets: [
    ['错排', '8 个元素都不在原位的排列数。'],
    ['夫妻围坐', '8 位妻子已入座，丈夫插空且都不挨着自己妻子的坐法。'],
    ['阶梯', '放 k 个车的方案数是第二类斯特林数 S(8, 8 − k)。'],
    ['迷宫', '在走廊里安排互相看不见的守卫。'],
    ['InterviewStreet 样例', '六个国王，第一个已放好。'],
    ['蓝桥杯样例', '两个车，洞会挡住攻击。'],
    ['POJ 1321 样例', '四个格子放四个车。'],
  ],
};

export const strings = { en, zh };
