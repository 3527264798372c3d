// Safari throws after 100 history writes in 30 seconds, and the other browsers drop them.
// This allows at most BURST + 30000 / INTERVAL_MS = 90 in that time.

const BURST = 30;
const INTERVAL_MS = 500;

/**
 * Runs `action` at once while calls are few, and otherwise once after the latest of them.
 * @param {() => void} action
 */
export function paced(action) {
  let freeAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function cancel() {
    clearTimeout(timer);
    timer = undefined;
  }

  function run() {
    cancel();
    action();
  }

  function request() {
    if (timer !== undefined) return;
    const now = performance.now();
    freeAt = Math.max(freeAt, now) + INTERVAL_MS;
    const wait = freeAt - now - BURST * INTERVAL_MS;
    if (wait > 0) timer = setTimeout(run, wait);
    else run();
  }

  return { request, cancel };
}
