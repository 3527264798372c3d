import controls from './controls.css?inline';
import { h, setAttributes } from './dom.js';
import figures from './figures.css?inline';
import { isDark, languageOf, watchHost } from './host.js';
import tokens from './tokens.css?inline';

const HOST_CSS =
  ':host{display:block;margin:1em 0;min-width:0;max-width:100%}:host([hidden]){display:none}';

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @param {string} css */
function sheetFor(css) {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/**
 * What each custom element draws on: an open shadow root with the shared styles, which follows
 * the host page's language and theme and redraws at most once a frame.
 */
export class Surface {
  /** The box to fill. */
  root = h('div', { class: 'rookery', part: 'frame' });
  /** @type {import('./host.js').Lang} */
  lang = 'en';
  /** Whether the element is on screen or near it. One that is not should start no count. */
  visible = false;

  #host;
  #draw;
  #frame = 0;
  /** @type {(() => void) | undefined} */
  #unwatch;

  /**
   * @param {HTMLElement} host
   * @param {string[]} styles The element's own CSS.
   * @param {() => void} draw Also called when `lang` or `visible` changes.
   */
  constructor(host, styles, draw) {
    this.#host = host;
    this.#draw = draw;
    const shadow = host.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [HOST_CSS, tokens, controls, figures, ...styles].map(sheetFor);
    shadow.append(this.root);
  }

  /** Call from `connectedCallback`. */
  connect() {
    const follow = () => this.#followHost();
    const unwatchHost = watchHost(this.#host, follow);
    const observer = new IntersectionObserver(
      (entries) => {
        this.visible = entries[entries.length - 1].isIntersecting;
        this.redraw();
      },
      { rootMargin: '200px' },
    );
    observer.observe(this.#host);
    this.#unwatch = () => {
      unwatchHost();
      observer.disconnect();
    };
    follow();
    this.redraw();
  }

  /** Call from `disconnectedCallback`. */
  disconnect() {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.visible = false;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** Asks for a draw before the next paint. */
  redraw() {
    if (this.#frame || !this.#unwatch) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #followHost() {
    const lang = languageOf(this.#host);
    if (lang !== this.lang) this.redraw();
    this.lang = lang;
    setAttributes(this.root, {
      lang: lang === 'zh' ? 'zh-Hans' : 'en',
      'data-theme': isDark(this.#host) ? 'dark' : 'light',
    });
  }
}
