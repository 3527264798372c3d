/** `gaps`: one sequence before and after a move, and the table that counts all those like it. */
import { PIECE } from '../../formats/board.js';
import { h } from '../../ui/dom.js';
import { shortened } from '../../ui/numbers.js';
import { stagePicture } from './backtrack.js';
import { groupedBy, layerTable, waysCell } from './layers.js';

/**
 * @import { GapState, GapStep, Sequence } from '../../engine/step-types.js'
 * @import { MethodView, Scene } from './methods.js'
 * @typedef {Scene<GapStep, GapState>} GapScene
 */

/** @param {GapState} state */
const keyOf = ({ columns, cold, hot, front }) => `${columns} ${cold} ${hot} ${front}`;
/** @param {GapScene} scene */
const hasPrefix = ({ board }) => board.cells.includes(PIECE);

/** @type {(scene: GapScene, sequence: Sequence, marked: number, role: string) => Node} */
function sequenceView({ labels, text }, sequence, marked, role) {
  const items = sequence.map((item, place) => {
    const name = `${typeof item === 'number' ? 'column' : `gap ${item}`} ${place === marked ? role : ''}`;
    return h('li', { class: name }, typeof item === 'number' ? item + labels : text.gap[item]);
  });
  return h('ol', { class: 'sequence', part: 'sequence' }, items);
}

/** @param {GapScene} scene */
function picture(scene) {
  const { step, board } = scene;
  const { before, after, column } = step;
  const start = /** @type {Sequence} */ ([hasPrefix(scene) ? 'front-cold' : 'cold']);
  const sequences = before
    ? [
        sequenceView(scene, before, step.at, 'read'),
        h('div', { class: 'arrow', 'aria-hidden': true }, '↓'),
        sequenceView(scene, after, after.indexOf(column), 'written'),
      ]
    : [step.index === 0 && sequenceView(scene, start, -1, '')];
  return h(
    'div',
    { class: 'gaps' },
    stagePicture(scene, (index) => (index % board.columns === column ? ['tint', 'focus'] : [])),
    h('div', { class: 'move' }, sequences),
  );
}

/** @param {GapScene} scene */
function table(scene) {
  const { step, entries, labels, text } = scene;
  const { from, state } = step;
  const states = [...entries, ...(state ? [from, state] : [])];
  const latest = new Map(states.map((one) => [keyOf(one), one]));
  const front = hasPrefix(scene);
  /** @param {GapState} one */
  const roleOf = (one) => (one === state ? 'written' : one === from && 'read');
  const layers = [...groupedBy([...latest.values()], ({ columns }) => columns)];
  const tables = layers.map(([columns, rows]) =>
    layerTable({
      title: columns ? text.afterColumn(columns - 1 + labels) : text.atFirst,
      heads: [...(front ? [text.front] : []), text.gap.cold, text.gap.hot, text.waysHead],
      rows,
      takesPart: (one) => Boolean(roleOf(one)),
      cells: (one) => [
        ...(front ? [h('td', {}, one.front === 'none' ? '–' : text.gap[one.front])] : []),
        h('td', {}, one.cold),
        h('td', {}, one.hot),
        waysCell(one.ways, roleOf(one) || 'box'),
      ],
    }),
  );
  return h('div', { class: 'layers' }, tables);
}

/** @type {MethodView} */
export const gaps = {
  picture,
  table,

  code(scene) {
    const { front, anchor, cool, ...open } = scene.text.code.gaps;
    return hasPrefix(scene) ? scene.text.code.gaps : open;
  },

  /** @param {GapScene} scene */
  say({ step: { kind, column, leaves, choices, from }, labels, text }) {
    const move = text.gaps[kind]({ column: column + labels, leaves });
    const added = shortened(from.ways * BigInt(choices));
    return move + text.gaps.adds({ ways: text.ways(shortened(from.ways)), choices, added });
  },
};
