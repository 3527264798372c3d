import { MAX_K, messageOf } from '../../ui/attributes.js';
import { h, setAttributes, setText } from '../../ui/dom.js';
import { copyButton } from '../../ui/long-number.js';
import { strings as shared } from '../../ui/strings.js';
import { stepper } from './controls.js';
import { MOST_DIGITS } from './counts.js';
import { reasonForZero } from './reason.js';

/** @typedef {import('./scene.js').Scene} Scene */
/** @typedef {import('../model/store.js').Store} Store */

const CONTEST_MODULUS = 1_000_000_007n;
/** A count from here up is worth copying rather than retyping. */
const LONG = 1_000_000n;

/**
 * A long count's length and copy button, and the contest's remainder for kings.
 * @param {Scene} scene
 * @param {boolean} roomy
 */
function facts({ count, rule, t, lang }, roomy) {
  if (count === undefined) return [];
  const digits = String(count);
  const reduced = rule === 'kings' && (roomy || count >= CONTEST_MODULUS);
  const remainder = h('b', { part: 'modulus' }, String(count % CONTEST_MODULUS));
  return [
    count >= LONG &&
      h(
        'span',
        {},
        digits.length > MOST_DIGITS
          ? shared[lang].digits(String(digits.length))
          : shared[lang].copy,
        copyButton(() => digits, shared[lang].copyInFull, lang),
      ),
    reduced && h('span', {}, t.modulo, remainder),
  ].filter((fact) => fact !== false);
}

/**
 * The choice of k and the heat map's switch.
 * @param {Store} store
 */
function createChoices(store) {
  const pieces = stepper((k) => store.edit({ k }));
  const label = h('span', { class: 'note' });
  const most = h('button', {
    class: 'most',
    part: 'button',
    onclick: () => store.edit({ k: null }),
  });
  const kBox = h('span', { class: 'entry' }, label, pieces.element, most);
  const heatLabel = h('span');
  const onclick = () => store.edit({ heatmap: !store.options.heatmap });
  const heat = h(
    'button',
    { part: 'button', onclick },
    h('span', { class: 'swatch ramp' }),
    heatLabel,
  );
  const element = h('div', { class: 'row choices' }, heat, kBox);

  /** @param {Scene} scene */
  function draw({ t, k, chosenK, rule, quiz }) {
    const { tools } = store.setup;
    kBox.hidden = rule === 'kings' || !tools.includes('k');
    setText(label, t.k);
    if (k !== undefined) pieces.draw(t, t.k, { values: [k], min: 0, max: MAX_K });
    pieces.element.hidden &&= k === undefined;
    setText(most, chosenK === null ? t.isMost : t.most);
    setAttributes(most, { 'aria-disabled': chosenK === null });
    heat.hidden = quiz || !tools.includes('heatmap');
    setText(heatLabel, t.heatmap);
    setAttributes(heat, { 'aria-pressed': store.options.heatmap });
    element.hidden = kBox.hidden && heat.hidden;
  }

  pieces.element.hidden = true;
  return { element, draw };
}

/**
 * What there is to say about the chosen rule's count.
 * @param {Store} store
 */
export function createDetails(store) {
  const about = h('p', { class: 'about', part: 'rule' });
  const notice = h('p', { class: 'notice', part: 'reason' });
  const factBox = h('p', { class: 'facts row note' });
  const choices = createChoices(store);
  let factsFor = '';

  return {
    elements: [about, notice, factBox, choices.element],

    /** @param {Scene} scene */
    draw(scene) {
      const { t, lang, rule, count, results } = scene;
      const { job } = results.tallies[rule];
      setText(about, t.meanings[rule]);
      choices.draw(scene);

      // While a quick count is on its way these keep their room, but not their words.
      const waiting = job.fresh && !scene.quiz;
      notice.inert = factBox.inert = waiting;
      if (waiting) return;
      setText(notice, job.state === 'failed' ? messageOf(job.error, lang) : reasonForZero(scene));
      notice.hidden = !notice.textContent;
      const key = [count, rule, lang, store.setup.allCounts].join();
      if (key !== factsFor) factBox.replaceChildren(...facts(scene, store.setup.allCounts));
      factsFor = key;
      factBox.hidden = !factBox.firstChild;
    },
  };
}
