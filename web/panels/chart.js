/** The counts by k, as a chart that chooses k and as a polynomial. */
import { h, setAttributes } from '../ui/dom.js';
import { longNumber } from '../ui/long-number.js';
import { grouped, shortened } from '../ui/numbers.js';
import { polynomialView } from '../ui/polynomial.js';
import { barHeights, bars } from './bars.js';
import { fade, Labels, region, remembered } from './parts.js';

/** A new polynomial is usually this near, and the panel would flicker if it emptied meanwhile. */
const LINGER_MS = 200;

/** Typesetting is slow enough to be felt beyond this many terms, so the rest wait to be asked for. */
const FIRST_TERMS = 24;

/** @type {import('../board/panel.js').Panel['create']} */
export function createChart({ edit, redraw }) {
  const labels = new Labels();
  /** @type {ReturnType<typeof remembered<number[]>>} */
  const heights = remembered();
  /** @type {number | undefined} */
  let pointed;
  let [k, last, linger] = [0, 0, 0];
  let [logarithmic, whole] = [false, false];

  /** @param {MouseEvent} event */
  function barAt({ clientX }) {
    const { left, width } = chart.element.getBoundingClientRect();
    return Math.max(0, Math.min(last, Math.floor(((clientX - left) / width) * (last + 1))));
  }

  /** @param {number} [bar] */
  function point(bar) {
    if (bar !== pointed) redraw();
    pointed = bar;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [less, more] = [k - 1, k + 1];
    const moves = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more };
    const next = { ...moves, PageDown: k - 10, PageUp: k + 10, Home: 0, End: last }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    k = Math.max(0, Math.min(last, next));
    point();
    edit({ k });
  }

  const chart = region({
    class: 'chart',
    role: 'slider',
    tabindex: 0,
    'aria-valuemin': 0,
    onkeydown,
    onclick: (event) => edit({ k: barAt(event) }),
    onpointermove: (event) => point(barAt(event)),
    onpointerleave: () => point(),
  });
  const reading = region({ class: 'reading' });
  const formula = region({ class: 'formula' });
  const scale = labels.button('logScale', () => ((logarithmic = !logarithmic), redraw()), 'link');
  const more = h('button', { class: 'link', onclick: () => ((whole = !whole), redraw()) });
  const kingsNote = h('p', { class: 'note' }, labels.text('chartNeedsRooks'));
  const body = h(
    'div',
    { class: 'stack', hidden: true },
    h(
      'div',
      { class: 'row spread' },
      h('span', { class: 'note' }, labels.text('chartHint')),
      scale,
    ),
    labels.name(chart.element, 'chartName'),
    reading.element,
    h('section', { class: 'stack part' }, h('b', {}, labels.text('polynomial')), formula.element),
    more,
  );

  /** @param {bigint[]} counts */
  function draw(counts) {
    const { lang, words } = labels;
    const shown = pointed ?? k;
    const long = firstTerms(counts).length < counts.length;
    const cut = long && !whole;
    reading.draw([counts, shown, lang], () => [
      h('b', {}, words.barLabel(shown)),
      longNumber(counts[shown] ?? 0n, lang),
    ]);
    chart.draw([counts, k, shown, logarithmic], () =>
      bars(
        heights([counts, logarithmic], () => barHeights(counts, logarithmic)),
        k,
        shown,
      ),
    );
    formula.draw([counts, k, cut], () => {
      const view = polynomialView(cut ? firstTerms(counts) : counts, { name: 'R', mark: k });
      if (cut) view.append('\u00a0+ ⋯');
      return view;
    });
    setAttributes(chart.element, {
      'aria-valuemax': Math.max(last, k),
      'aria-valuenow': k,
      'aria-valuetext': words.barLabel(k) + shortened(counts[k] ?? 0n),
    });
    setAttributes(scale, { 'aria-pressed': logarithmic });
    more.hidden = !long;
    more.textContent = whole ? words.fewerTerms : words.allTerms(grouped(last));
  }

  return {
    element: h('div', { class: 'panel' }, kingsNote, body),
    update(view) {
      labels.follow(view.lang);
      kingsNote.hidden = view.rule !== 'kings';
      fade(!view.polynomial, body);
      if (!view.polynomial) {
        linger ||= window.setTimeout(() => (body.hidden = true), kingsNote.hidden ? LINGER_MS : 0);
        return;
      }
      clearTimeout(linger);
      linger = 0;
      body.hidden = false;
      last = view.polynomial.length - 1;
      k = view.k ?? last;
      draw(view.polynomial);
    },
  };
}

/**
 * The counts up to the last of the first terms. Placed rooks make the lowest ones 0.
 * @param {bigint[]} counts
 */
const firstTerms = (counts) => counts.slice(0, counts.findIndex(Boolean) + FIRST_TERMS);
