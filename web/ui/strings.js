const en = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  copyInFull: 'Copy the number in full',
  digits: (/** @type {string} */ count) => `${count} digits`,
  badSetting: (/** @type {{ name: string, value: string, allowed: string }} */ bad) =>
    `${bad.name} cannot be “${bad.value}”. It takes: ${bad.allowed}.`,
};

/** @type {typeof en} */
const zh = {
  copy: '复制',
  copied: '已复制',
  copyFailed: '无法复制',
  copyInFull: '复制完整数字',
  digits: (count) => `共 ${count} 位`,
  badSetting: (bad) => `${bad.name} 不能是“${bad.value}”，可用的值为：${bad.allowed}。`,
};

export const strings = { en, zh };
