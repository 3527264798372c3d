/** Reads a contest input a slice at a time, so that the page stays responsive with 100,000 cases. */
import { contestCases } from '../formats/contest.js';
import { RULES } from '../ui/attributes.js';

/** @typedef {import('../board/panel.js').Rule} Rule */

/**
 * @typedef {object} Reading
 * @property {import('../formats/contest.js').Case[]} [cases]
 * @property {unknown} [error]
 * @property {Rule} [better] After an error, another format that does read the text.
 */

const SLICE_MS = 10;

/**
 * @param {Rule} rule
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
async function readAs(rule, text, signal) {
  const cases = [];
  let pauseAt = performance.now() + SLICE_MS;
  try {
    for (const each of contestCases(rule, text)) {
      if (cases.push(each) % 64 || performance.now() < pauseAt) continue;
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
      pauseAt = performance.now() + SLICE_MS;
    }
    return { cases };
  } catch (error) {
    signal.throwIfAborted();
    return { error };
  }
}

/** @type {typeof readAs} */
export async function readInput(rule, text, signal) {
  const reading = await readAs(rule, text, signal);
  if (reading.cases) return reading;
  for (const other of RULES.filter((each) => each !== rule)) {
    if ((await readAs(other, text, signal)).cases) return { ...reading, better: other };
  }
  return reading;
}
