/** `countKings`, for boards too large to draw. */
import { countKings } from '../index.js';
import { h } from '../ui/dom.js';
import { longNumber } from '../ui/long-number.js';
import { fade, numberInput, region, typedNumber } from './parts.js';

const CONTEST_MODULUS = '1000000007';

/**
 * The three fields as a question, or the name of what is wrong with them; nothing while n is blank.
 * @param {string[]} fields
 */
function readQuestion([side, columns, modulo]) {
  if (!side.trim()) return {};
  const n = typedNumber(side);
  const prefix = columns.normalize('NFKC').match(/[^\s,、[\]]+/g) ?? [];
  const modulus = typedNumber(modulo);
  /** @type {import('./parts.js').Label | undefined} */
  let fault;
  if (n === undefined) fault = 'badSide';
  else if (prefix.some((column) => /\D/.test(column))) fault = 'badPrefix';
  else if (modulo.trim() && modulus === undefined) fault = 'badModulus';
  if (fault) return { fault };
  const options = modulus === undefined ? {} : { modulus: Number(modulus) };
  return { question: { n: Number(n), prefix: prefix.map(Number), options } };
}

/**
 * @param {import('../board/panel.js').PanelContext} context
 * @param {import('./parts.js').Labels} labels
 */
export function largeKings(context, labels) {
  /** @type {import('../board/panel.js').PanelJob<bigint>} */
  const job = context.job();
  const fields = [numberInput(), h('input', { autocomplete: 'off' }), numberInput(CONTEST_MODULUS)];
  const [side, prefix, modulus] = fields;
  const result = region({ role: 'status' });
  const form = h(
    'div',
    { class: 'stack', oninput: context.redraw },
    h('div', { class: 'row fields' }, labels.field('side', side), labels.field('modulus', modulus)),
    labels.field('prefix', prefix),
    job.element,
    result.element,
  );
  const element = h(
    'details',
    { class: 'part' },
    h('summary', {}, labels.text('largeKings')),
    form,
  );

  function update() {
    const { lang, words } = labels;
    const typed = fields.map((field) => field.value);
    const { question, fault } = readQuestion(typed);
    if (!question) job.want(null, () => Promise.resolve(0n));
    else {
      job.want(typed.join('\n'), (call) =>
        countKings(question.n, question.prefix, { ...question.options, ...call }),
      );
    }
    fade(job.fresh, result.element);
    if (job.fresh) return;
    result.draw([job.value, fault, lang], () => {
      if (fault) return h('span', { class: 'error' }, words[fault]);
      if (job.value === undefined) return null;
      const number = longNumber(job.value, lang, { most: 30, copy: true });
      return h('div', { class: 'row reading' }, words.placementsColumn, h('b', {}, number));
    });
  }

  /**
   * Puts a contest case in the fields.
   * @param {number} n
   * @param {number[]} columns
   */
  function fill(n, columns) {
    [side.value, prefix.value, modulus.value] = [String(n), columns.join(' '), CONTEST_MODULUS];
    element.open = true;
    side.focus();
    context.redraw();
  }

  return { element, update, fill };
}
