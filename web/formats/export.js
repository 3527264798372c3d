// A position's results as plain text, CSV and JSON. Every count is written in full.

import { formatBoard } from './board.js';

/**
 * @typedef {object} Results
 * @property {import('./board.js').Board} board
 * @property {import('../engine/protocol.js').Rule} rule
 * @property {number} k the pieces in each counted placement
 * @property {bigint} count
 * @property {bigint[]} [counts] the count for every k, under a rook rule
 */

/** @param {Results} results */
export function resultsAsText({ board, rule, k, count, counts }) {
  const lines = [
    `board: ${formatBoard(board, { rule })}`,
    `rule: ${rule}`,
    `k: ${k}`,
    `count: ${count}`,
  ];
  if (counts) lines.push(`counts by k: ${counts.join(' ')}`);
  return `${lines.join('\n')}\n`;
}

/**
 * Numbers only: board text can start with `-`, which a spreadsheet would run as a formula.
 * @param {Results} results
 */
export function resultsAsCsv({ k, count, counts }) {
  const rows = counts?.map((value, i) => `${i},${value}`) ?? [`${k},${count}`];
  return `k,count\n${rows.join('\n')}\n`;
}

/**
 * Counts are strings, because most JSON readers round numbers past 2^53.
 * @param {Results} results
 */
export function resultsAsJson({ board, rule, k, count, counts }) {
  const fields = {
    board: formatBoard(board, { rule }),
    rule,
    k,
    count: String(count),
    polynomial: counts?.map(String),
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}
