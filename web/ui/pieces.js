import { svg } from './dom.js';

/** The king and the rook, each one filled path in a 100 by 100 box. */
export const PIECE_PATHS = {
  king:
    'M47 11a3 3 0 0 1 6 0v4h4a3 3 0 0 1 0 6h-4v5.5q6 2.5 6 9.5 0 6-9 19-9-13-9-19 0-7 6-9.5V21h-4a3 3 0 0 1 0-6h4z' +
    'M50 62q-4-5-9-13t-5-13q-3-1-6-1c-9 0-15 8-12 17q3 8 13 19h38q10-11 13-19c3-9-3-17-12-17q-3 0-6 1 0 5-5 13t-9 13z' +
    'M30 75h40q7 0 7 8v2q0 2-2 2H25q-2 0-2-2v-2q0-8 7-8z',
  rook:
    'M29 16h7q2 0 2 2v7h6v-7q0-2 2-2h8q2 0 2 2v7h6v-7q0-2 2-2h7q2 0 2 2v13q0 7-8 7H35q-8 0-8-7V18q0-2 2-2z' +
    'M36 42h28q0 16 5 29H55.5V60a5.5 5.5 0 0 0-11 0v11H31q5-13 5-29z' +
    'M30 75h40q7 0 7 8v2q0 2-2 2H25q-2 0-2-2v-2q0-8 7-8z',
};

/** @param {string} rule */
export const piecePath = (rule) => PIECE_PATHS[rule === 'kings' ? 'king' : 'rook'];

/**
 * The rule's piece, as a decorative picture in the current colour.
 * @param {string} rule
 */
export function pieceIcon(rule) {
  const props = { class: 'piece', viewBox: '0 0 100 100', 'aria-hidden': true };
  return svg('svg', props, svg('path', { d: piecePath(rule) }));
}
