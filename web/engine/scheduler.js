/**
 * Shares one thread among requests. The one that has had the least time goes next, so a slow
 * count never holds up a fast one, and every few milliseconds the event loop gets a turn.
 */
import { runProgram } from './programs.js';
import { Solver, WAITING } from './solver.js';

/**
 * @import { Listener, Runner } from './protocol.js'
 * @import { Sliced } from './solver.js'
 * @typedef {{ work: Sliced<unknown>, listener: Listener, used: number, reportAt: number }} Call
 */

const SLICE_MS = 4;
const REPORT_MS = 40;
const IDLE_MS = 1000;

/** A way to run `callback` after a turn of the event loop, without a timer's least delay. */
function afterEvents(/** @type {() => void} */ callback) {
  if (typeof setImmediate === 'function') return () => void setImmediate(callback);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = callback;
  return () => port2.postMessage(0);
}

/** @type {(module: WebAssembly.Module) => Runner} */
export function createScheduler(module) {
  const solver = new Solver(module);
  /** @type {Set<Call>[]} */
  const [fresh, started] = [new Set(), new Set()];
  let scheduled = false;
  let yielded = false;
  /** The time used since the event loop last had a turn. While some is left, calls start at once. */
  let busy = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idleTimer;

  const turnAfterEvents = afterEvents(() => {
    busy = 0;
    yielded = false;
    turn();
  });

  /** Runs a call until it ends, has to wait, or the slice is over. @param {Call} call */
  function advance(call) {
    const start = performance.now();
    let now;
    try {
      let step;
      do {
        step = call.work.next();
        now = performance.now();
      } while (!step.done && step.value !== WAITING && busy + now - start < SLICE_MS);
      if (step.done) {
        started.delete(call);
        call.listener.resolve(step.value);
      } else if (step.value !== WAITING && now >= call.reportAt) {
        call.reportAt = now + REPORT_MS;
        call.listener.progress(step.value);
      }
    } catch (error) {
      now = performance.now();
      started.delete(call);
      call.listener.reject(error);
    }
    call.used += now - start;
    busy += now - start;
  }

  function turn() {
    for (const call of fresh) {
      if (busy >= SLICE_MS) break;
      fresh.delete(call);
      started.add(call);
      advance(call);
    }
    for (const call of [...started].sort((a, b) => a.used - b.used)) {
      if (busy >= SLICE_MS) break;
      if (started.has(call)) advance(call);
    }
    scheduled = fresh.size + started.size > 0;
    if (!scheduled && solver.grown) dropInstanceWhenIdle();
    if (yielded || !(scheduled || busy)) return;
    yielded = true;
    turnAfterEvents();
  }

  function dropInstanceWhenIdle() {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => scheduled || solver.dropInstance(), IDLE_MS);
    idleTimer.unref?.();
  }

  return (request, listener) => {
    const call = { work: runProgram(solver, request), listener, used: 0, reportAt: 0 };
    fresh.add(call);
    if (!scheduled) Promise.resolve().then(turn);
    scheduled = true;
    return () => {
      if (fresh.delete(call) || started.delete(call)) call.work.return(undefined);
    };
  };
}
