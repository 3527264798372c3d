const en = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  copyInFull: 'Copy the number in full',
  digits: (/** @type {string} */ count) => `${count} digits`,
};

/** @type {typeof en} */
const zh = {
  copy: '复制',
  copied: '已复制',
  copyFailed: '无法复制',
  copyInFull: '复制完整数字',
  digits: (count) => `共 ${count} 位`,
};

export const strings = { en, zh };
