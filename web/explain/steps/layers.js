/** A table of states in layers, each filled from its neighbour, of which a few rows are shown. */
import { h } from '../../ui/dom.js';
import { shortened } from '../../ui/numbers.js';

const MOST_ROWS = 10;

/**
 * A cell that the step writes is solid, and one that it reads is outlined.
 * @type {(ways: bigint | undefined, role: string | false) => HTMLElement}
 */
export const waysCell = (ways, role) =>
  h('td', { class: role }, ways === undefined ? '' : shortened(ways, 15));

/**
 * The latest rows of one layer, and any that take part in this step.
 * @template T
 * @param {object} layer
 * @param {string} layer.title
 * @param {(string | number)[]} layer.heads
 * @param {T[]} layer.rows
 * @param {(row: T) => boolean} layer.takesPart
 * @param {(row: T) => Node[]} layer.cells
 */
export function layerTable({ title, heads, rows, takesPart, cells }) {
  const others = rows.filter((row) => !takesPart(row));
  const left = new Set(others.slice(0, Math.max(0, rows.length - MOST_ROWS)));
  return h(
    'table',
    {},
    h('caption', {}, title),
    h(
      'tr',
      {},
      heads.map((head) => h('th', { scope: 'col' }, head)),
    ),
    left.size > 0 && h('tr', {}, h('td', { colspan: heads.length }, '⋮')),
    rows.filter((row) => !left.has(row)).map((row) => h('tr', {}, cells(row))),
  );
}

/**
 * The items by their key, in the order that each key first comes.
 * @type {<T, K>(items: T[], keyOf: (item: T) => K) => Map<K, T[]>}
 */
export function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
