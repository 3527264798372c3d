/** Times one method on one position, and counts its steps. */
import { count, mostPieces, steps } from '../index.js';

/**
 * @import { CallOptions, Method } from '../index.js'
 * @import { Position } from './position-element.js'
 * @typedef {object} Measure
 * @property {bigint} count
 * @property {number} [k]
 * @property {number} milliseconds
 * @property {number} [steps] Those after the start. Missing for `auto`, and for a run that is too long to trace.
 */

/** Timing ends after this many rounds, or with the round that passes this time. */
const ROUNDS = 7;
const TIMING_MS = 400;
/** A batch grows while it should stay within this time. */
const BATCH_MS = 60;
const LARGEST_BATCH = 256;
/** The coarsest tick of a browser's clock. */
const TICK_MS = 1;
/** Tracing is several times slower than counting. */
const TRACE_ALLOWANCE = 5;

/** @type {Promise<unknown>} The page's elements share one engine, so they take turns with it. */
let lastTurn = Promise.resolve();

/**
 * The least time that a call took. Calls go in batches of growing size, because a browser's clock
 * is too coarse for one quick call, and the trip to the worker would outweigh it.
 * @param {() => Promise<bigint>} call
 */
async function time(call) {
  const began = performance.now();
  for (let round = 1, batch = 1, milliseconds = Infinity; ; round++) {
    const start = performance.now();
    const [count] = await Promise.all(Array.from({ length: batch }, call));
    const end = performance.now();
    milliseconds = Math.min(milliseconds, (end - start + TICK_MS) / batch);
    if (round === ROUNDS || end - began > TIMING_MS) return { count, milliseconds };
    if (batch < LARGEST_BATCH && milliseconds * batch * 4 <= BATCH_MS) batch *= 4;
  }
}

/** @type {(position: Position, method: Method, options: CallOptions) => Promise<Measure>} */
async function measureNow({ board, rule, k: chosen }, method, options) {
  const { signal, maxSeconds = Infinity } = options;
  const k = rule === 'kings' ? undefined : (chosen ?? (await mostPieces(board, { rule, signal })));
  const question = { ...options, rule, k, method };
  const timed = { k, ...(await time(() => count(board, question))) };
  if (method === 'auto') return timed;
  try {
    const run = { ...question, count: 0, maxSeconds: maxSeconds * TRACE_ALLOWANCE };
    return { ...timed, steps: (await steps(board, run)).length - 1 };
  } catch (/** @type {any} */ error) {
    if (error.code === 'too-large') return timed;
    throw error;
  }
}

/** @type {typeof measureNow} A long run that the reader has asked for holds up no other. */
export function measure(position, method, options) {
  const run = () => measureNow(position, method, options);
  if (options.maxSeconds === undefined) return run();
  const turn = lastTurn.then(run, run);
  lastTurn = turn;
  return turn;
}
