import { copyText } from '../ui/clipboard.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { label, words } from './site.js';

const FEEDBACK_MS = 1800;

/**
 * A button that copies, with a note beside it that says whether it did.
 * @param {import('./site.js').Label} key
 * @param {() => string} text
 * @param {{ style: string, picture?: Element }} looks
 */
export function copyButton(key, text, { style, picture = icon('copy') }) {
  const status = h('span', { role: 'status' });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  async function onclick() {
    status.textContent = words()[(await copyText(text())) ? 'copied' : 'copyFailed'];
    clearTimeout(timer);
    timer = setTimeout(() => status.replaceChildren(), FEEDBACK_MS);
  }
  const button = h('button', { class: style, onclick }, picture, label(key));
  return h('span', { class: 'copier' }, button, status);
}
