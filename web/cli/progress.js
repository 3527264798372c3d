/** A progress bar on standard error, for long counts on a terminal. */

const DELAY_MS = 500;
const WIDTH = 30;

/**
 * @template T
 * @param {(onProgress?: (fraction: number) => void) => Promise<T>} work
 */
export async function withProgress(work) {
  if (!process.stderr.isTTY) return work();
  const start = performance.now();
  let shown = '';
  try {
    return await work((fraction) => {
      const bar = '#'.repeat(fraction * WIDTH).padEnd(WIDTH, '.');
      const line = `\r[${bar}] ${Math.floor(fraction * 100)}%`;
      if (line !== shown && performance.now() - start > DELAY_MS)
        process.stderr.write((shown = line));
    });
  } finally {
    if (shown) process.stderr.write(`\r${' '.repeat(shown.length)}\r`);
  }
}
