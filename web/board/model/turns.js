/** Boards off screen count later, one after another, so that a printed page has its numbers. */

/** How long one of them may count. */
export const TURN_SECONDS = 0.1;
const FIRST_TURN_MS = 3000;

/** @type {Set<() => void>} */
const waiting = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function nextTurn() {
  const [take] = waiting;
  waiting.delete(take);
  timer = waiting.size ? setTimeout(nextTurn, TURN_SECONDS * 1000) : undefined;
  take?.();
}

/** @param {() => void} take */
export function awaitTurn(take) {
  waiting.add(take);
  timer ??= setTimeout(nextTurn, FIRST_TURN_MS);
}

/** @param {() => void} take */
export function leaveQueue(take) {
  waiting.delete(take);
}
