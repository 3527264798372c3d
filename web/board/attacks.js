/** Which cells a piece attacks. Cells are indexed in reading order. */
import { HOLE, PIECE } from '../formats/board.js';

/** @typedef {import('../ui/picture.js').Board} Board */

const STRAIGHT = [-1, 0, 1, 0].map((down, turn, steps) => [down, steps[(turn + 1) % 4]]);
const CORNERS = [-1, 1].flatMap((down) => [-1, 1].map((right) => [down, right]));

/**
 * The cells, other than holes, that a piece on `index` rules out. For a king those are its row, its
 * column and its four corners.
 * @param {Board} board
 * @param {string} rule
 * @param {number} index
 */
export function attackedFrom({ rows, columns, cells }, rule, index) {
  /** @type {number[]} */
  const attacked = [];
  /** @type {(direction: number[], reach: number) => void} */
  const walk = ([down, right], reach) => {
    for (let step = 1; step <= reach; step++) {
      const row = Math.floor(index / columns) + step * down;
      const column = (index % columns) + step * right;
      if (row < 0 || row >= rows || column < 0 || column >= columns) return;
      if (cells[row * columns + column] !== HOLE) attacked.push(row * columns + column);
      else if (rule === 'walls') return;
    }
  };
  for (const direction of STRAIGHT) walk(direction, Infinity);
  if (rule === 'kings') for (const direction of CORNERS) walk(direction, 1);
  return attacked;
}

/**
 * What the placed pieces do to the board.
 * @param {Board} board
 * @param {string} rule
 * @returns {{ pieces: number[], attacked: Uint8Array, clash: [number, number] | undefined }}
 *   `attacked` is 1 for each attacked cell; `clash` is the first pair of pieces that attack each other.
 */
export function attacks(board, rule) {
  const attacked = new Uint8Array(board.cells.length);
  const pieces = [...board.cells.keys()].filter((index) => board.cells[index] === PIECE);
  /** @type {[number, number] | undefined} */
  let clash;
  for (const piece of pieces) {
    for (const index of attackedFrom(board, rule, piece)) {
      attacked[index] = 1;
      if (board.cells[index] === PIECE) clash ??= [piece, index];
    }
  }
  return { pieces, attacked, clash };
}
