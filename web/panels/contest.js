/** A contest's input in, its accepted output out. */
import { generate, judge } from '../index.js';
import { messageOf, RULES } from '../ui/attributes.js';
import { h, setText } from '../ui/dom.js';
import { contestCases } from './contest-cases.js';
import { largeKings } from './large-kings.js';
import * as parts from './parts.js';
import { readInput } from './read-input.js';
import { resultArea, TextBox } from './text-box.js';

/** @typedef {import('../board/panel.js').Rule} Rule */

/** @type {Record<Rule, string>} */
const SAMPLES = {
  kings: '5\n4 1\n2\n3 0\n\n5 2\n1 3\n4 4\n1 3 0 2\n6 1\n2\n',
  rooks: '2 1\n#.\n.#\n4 4\n...#\n..#.\n.#..\n#...\n-1 -1\n',
  walls: '3\n1 0 1\n1 1 1\n1 0 1\n',
};

/** @type {import('../formats/contest.js').Case[]} */
const NO_CASES = [];

/**
 * @param {parts.Labels} labels
 * @param {(seed: number) => Promise<void>} fill
 */
function generator(labels, fill) {
  const seed = parts.numberInput('1');
  const fault = h('p', { class: 'error', role: 'alert' });
  /** @type {unknown} */
  let error;
  const update = () => setText(fault, error ? messageOf(error, labels.lang) : '');

  async function run() {
    error = await fill(Number(parts.typedNumber(seed.value))).catch((thrown) => thrown);
    update();
  }

  const row = parts.enterRow(run, labels.field('seed', seed), labels.button('generate', run));
  return { element: h('div', { class: 'stack' }, row, fault), update };
}

/** @type {import('../board/panel.js').Panel['create']} */
export function createContest(context) {
  const { redraw } = context;
  const labels = new parts.Labels();
  /** @type {import('../board/panel.js').PanelJob<string>} */
  const job = context.job();
  /** @type {import('../board/panel.js').PanelJob<import('./read-input.js').Reading>} */
  const reading = context.job();
  const revision = parts.remembered();
  /** @type {Rule} The board's rule, until the reader picks a format or gives an input. */
  let rule;
  let settled = false;
  let revisions = 0;

  /** @param {Rule} format */
  function choose(format) {
    [rule, settled] = [format, true];
    redraw();
  }

  /** @param {string} text */
  function give(text) {
    input.replace(text);
    redraw();
  }

  const formats = parts.choice(
    RULES.map((name) => [name, labels.text(`${name}Contest`)]),
    choose,
  );
  const layout = h('p', { class: 'note' });
  const input = new TextBox(labels, 'input', redraw);
  const copyInput = parts.copyAction(labels, 'copyInput', () => input.text);
  input.actions.prepend(labels.button('sample', () => give(SAMPLES[rule]), 'link'));
  input.actions.append(copyInput);
  const fault = parts.region({ class: 'stack', role: 'alert' });

  const output = resultArea(6);
  const copyOutput = parts.copyAction(labels, 'copyOutput', () => job.value ?? '');
  const theirs = new TextBox(labels, 'yourOutput', redraw);
  const outputs = h(
    'div',
    { class: 'pair part' },
    h(
      'div',
      {},
      labels.field('output', output.area),
      h('div', { class: 'row actions' }, copyOutput),
    ),
    theirs.element,
  );

  const kings = largeKings(context, labels);
  const single = contestCases(context, labels, kings.fill);
  const maker = generator(labels, async (seed) => give(await generate(rule, { seed })));

  return {
    element: h(
      'div',
      { class: 'panel stack' },
      [labels.name(formats.element, 'contestFormat'), layout, input.element],
      [maker.element, fault.element, job.element],
      [outputs, ...single.elements, kings.element],
    ),
    update(view) {
      const words = labels.follow(view.lang);
      const { text } = input;
      if (!rule || !(settled || text)) rule = view.rule;
      const key = text.trim() ? String(revision([rule, text], () => ++revisions)) : null;
      reading.want(key, ({ signal }) => readInput(rule, text, signal));
      const { cases = NO_CASES, error, better } = reading.value ?? {};
      job.want(error ? null : key, (options) => judge(rule, text, options));

      formats.show(rule);
      setText(layout, words[`${rule}Layout`]);
      copyInput.hidden = !text;
      for (const part of [input, theirs, maker, kings]) part.update();
      const outdated = job.fresh || reading.fresh;
      parts.fade(outdated, copyOutput, ...single.elements);
      if (outdated) return output.show('');

      fault.draw([error, view.lang], () => [
        Boolean(error) && h('p', { class: 'error' }, messageOf(error, view.lang)),
        better &&
          h(
            'button',
            { onclick: () => (choose(better), input.area.focus()) },
            words.readAs(words[`${better}Contest`]),
          ),
      ]);
      copyOutput.hidden = !job.value;
      output.show(job.value ?? '');
      output.area.placeholder = job.value === '' ? words.noOutput : '';
      single.update({
        rule,
        cases,
        output: cases.length ? job.value : undefined,
        theirs: theirs.text,
        readonly: view.readonly,
      });
    },
  };
}
