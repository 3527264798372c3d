/** Times one method on one position, and counts its steps. */
import { count, mostPieces, steps } from '../index.js';

/**
 * @import { CallOptions, Method } from '../index.js'
 * @import { Position } from './position-element.js'
 * @typedef {object} Measure
 * @property {bigint} count
 * @property {number} [k]
 * @property {number} milliseconds
 * @property {number} [steps] Missing for `auto`, and for a run that is too long to trace.
 */

/** A quick count is repeated until this much time is used, or its batches are this large. */
const TIMING_MS = 60;
const LARGEST_BATCH = 256;
/** Tracing is several times slower than counting. */
const TRACE_ALLOWANCE = 5;

/**
 * The least time that a call took. Calls go in batches of growing size, because a browser's clock
 * is too coarse for one quick call, and the trip to the worker would outweigh it.
 * @param {() => Promise<bigint>} call
 */
async function time(call) {
  const began = performance.now();
  for (let batch = 1, milliseconds = Infinity; ; batch *= 2) {
    const start = performance.now();
    const [count] = await Promise.all(Array.from({ length: batch }, call));
    const end = performance.now();
    const last = end - began > TIMING_MS || batch === LARGEST_BATCH;
    if (last || end - start >= TIMING_MS / 10) {
      milliseconds = Math.min(milliseconds, (end - start) / batch);
    }
    if (last) return { count, milliseconds };
  }
}

/** @type {(position: Position, method: Method, options: CallOptions) => Promise<Measure>} */
export async function measure({ board, rule, k: chosen }, method, options) {
  const { signal, maxSeconds = Infinity } = options;
  const k = rule === 'kings' ? undefined : (chosen ?? (await mostPieces(board, { rule, signal })));
  const question = { ...options, rule, k, method };
  const timed = { k, ...(await time(() => count(board, question))) };
  if (method === 'auto') return timed;
  try {
    const run = { ...question, count: 0, maxSeconds: maxSeconds * TRACE_ALLOWANCE };
    return { ...timed, steps: (await steps(board, run)).length };
  } catch (/** @type {any} */ error) {
    if (error.code === 'too-large') return timed;
    throw error;
  }
}
