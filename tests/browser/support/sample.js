/** A board whose counts can be found by eye, and the checks that every host must pass with it. */
import assert from 'node:assert/strict';

/** Two rooks on an open 4×4 board: 6 pairs of rows, 6 pairs of columns, 2 ways to match them. */
export const SAMPLE = '<rookery-board rule="rooks" size="4" k="2"></rookery-board>';
export const SAMPLE_COUNT = '72';
/** With one rook placed, the other has 3 rows and 3 columns. */
export const CLICKED_COUNT = '9';

export function showsCount(scope, count) {
  return scope.locator('[part~="count"]').getByText(count, { exact: true }).first().waitFor();
}

/** The sample, on a page or in a frame, shows its count and follows a click. */
export async function assertLive(scope) {
  await showsCount(scope, SAMPLE_COUNT);
  const cell = scope.getByRole('gridcell').first();
  const { width, height } = await cell.boundingBox();
  assert.ok(width > 16 && Math.abs(width - height) < 1, `a cell is ${width} by ${height}`);
  await cell.click();
  await showsCount(scope, CLICKED_COUNT);
}

/** A board too large to be counted on the page itself is counted, by the page's only worker. */
export async function assertOneWorker(page) {
  const open = Array(12).fill('#'.repeat(12)).join('/');
  const kings = (board) => globalThis.Rookery.count(board, { rule: 'kings' });
  assert.equal(await page.evaluate(kings, open), 63779034n); // OEIS A002464
  assert.equal(page.workers().length, 1);
}

/** Runs in a page: starts a count of many seconds, cancels it under way, and counts again. */
export async function cancelThenCount() {
  const { count } = globalThis.Rookery;
  const open = (side) => Array.from({ length: side }, () => Array(side).fill(1));
  const stop = new AbortController();
  const ending = await count(open(12), {
    rule: 'rooks',
    k: 12,
    method: 'backtrack',
    signal: stop.signal,
    onProgress: () => setTimeout(() => stop.abort('cancelled'), 30),
  }).catch((reason) => reason);
  const again = (side) => count(open(side), { rule: 'rooks', k: side });
  // Only the larger board goes where the cancelled count ran.
  return [ending, await again(8), await again(12)].map(String);
}

/** What that gives: 8! and 12!. */
export const CANCELLED_THEN_COUNTED = ['cancelled', '40320', '479001600'];
