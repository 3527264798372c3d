// Where a program's output first departs from the accepted one.

/** A title copied along with an output. Any other stray line is the program's, and is wrong. */
const HEADING = /^(?:(?:sample )?output|(?:样例)?输出(?:样例)?) ?#?\d* ?:?$/i;

/**
 * @typedef {object} Difference
 * @property {number} index the place among the answers, from 0
 * @property {string} [expected] absent when the program printed too much
 * @property {string} [found] absent when the program stopped early
 */

/**
 * The lines that say something, without the blanks around them.
 * @param {string} text
 */
export function answersIn(text) {
  const lines = text.normalize('NFKC').split(/[\r\n]+/);
  const answers = lines.map((line) => line.trim()).filter(Boolean);
  return HEADING.test(answers[0]) ? answers.slice(1) : answers;
}

/**
 * @param {string[]} expected
 * @param {string[]} found
 * @returns {Difference | null} null when every answer matches
 */
export function firstDifference(expected, found) {
  let index = 0;
  while (index < expected.length && expected[index] === found[index]) index++;
  if (index === expected.length && index === found.length) return null;
  return { index, expected: expected[index], found: found[index] };
}
