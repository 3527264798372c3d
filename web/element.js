/** Defines the custom elements. Where there is no DOM, as in server-side rendering, it does nothing. */
/** @type {Record<string, { defineBoard?: () => void, defineExplain?: () => void }>} */
const modules = import.meta.glob(['./board/element.js', './explain/index.js'], { eager: true });

for (const { defineBoard, defineExplain } of Object.values(modules))
  (defineBoard ?? defineExplain)?.();
