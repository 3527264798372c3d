/** Values from the OEIS (oeis.org, CC BY-SA 4.0), and the formulas that it gives for them. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count, countKings, forbiddenPositions, polynomial } from '../../web/index.js';
import { draw, menage } from '../bench/boards.mjs';
import { choose, factorial, open, sum } from './support/helpers.js';

const range = (n) => [...Array(n).keys()];
const signed = (j, term) => (j % 2 ? -term : term);

/** Sizes at which these counts lie on either side of 2^32, 2^53, 2^64 and 2^128, and far past. */
const SIDES = [12, 13, 14, 18, 19, 20, 21, 22, 34, 35, 36, 128];

test('kings on an open board, A002464', async () => {
  for (const [n, expected] of [
    [13, 831283558n],
    [14, 11661506218n],
    [18, 860568917787402n],
    [19, 16362838542699862n],
    [21, 6880329406055690790n],
    [22, 151436547414562736234n],
  ]) {
    assert.equal(await count(open(n), { rule: 'kings' }), expected);
    for (const method of ['auto', 'gaps', 'recurrence']) {
      assert.equal(await countKings(n, [], { method }), expected);
    }
    for (const modulus of [2, 1_000_000_007, 2 ** 32 - 1]) {
      assert.equal(await countKings(n, [], { modulus }), expected % BigInt(modulus));
    }
  }
});

test('kings by inclusion-exclusion over runs, and by their first column', async () => {
  const runs = (n, k) =>
    sum(range(k).map((i) => choose(k - 1, i) * choose(n - k, i + 1) * 2n ** BigInt(i + 1)));
  for (const n of [34, 35, 36, 60]) {
    const expected = sum(range(n).map((k) => signed(k, (k ? runs(n, k) : 1n) * factorial(n - k))));
    assert.equal(await countKings(n), expected);
    assert.equal(sum(await Promise.all(range(n).map((first) => countKings(n, [first])))), expected);
  }
});

test('rooks on an open board: C(n, k)² k!, which sum to A002720', async () => {
  assert.equal(sum(await polynomial(open(21), { rule: 'rooks' })), 44552237162692939114282n);
  for (const n of SIDES) {
    const expected = range(n + 1).map((k) => choose(n, k) ** 2n * factorial(k));
    assert.deepEqual(await polynomial(open(n), { rule: 'rooks' }), expected);
    assert.deepEqual(await polynomial(open(n), { rule: 'walls' }), expected);
  }
});

test('derangements, A000166', async () => {
  const derangements = (n) =>
    count(
      draw(n, (r, c) => r !== c),
      { rule: 'rooks', k: n },
    );
  assert.equal(await derangements(23), 9510425471055777937262n);
  for (const n of SIDES) {
    assert.equal(
      await derangements(n),
      sum(range(n + 1).map((j) => signed(j, factorial(n) / factorial(j)))),
    );
  }
});

test("the ménage numbers, A000179, and Touchard's formula", async () => {
  assert.equal(await count(menage(25), { rule: 'rooks', k: 25 }), 2013619745874493923699123n);
  for (const n of SIDES) {
    const own = range(n + 1).map((j) => (BigInt(2 * n) * choose(2 * n - j, j)) / BigInt(2 * n - j));
    const terms = own.map((ways, j) => signed(j, ways * factorial(n - j)));
    assert.equal(await count(menage(n), { rule: 'rooks', k: n }), sum(terms));
    const result = await forbiddenPositions(menage(n));
    assert.deepEqual([result.polynomial, result.terms, result.count], [own, terms, sum(terms)]);
    assert.equal(sum(result.hits), factorial(n));
  }
});

test('the hit numbers of the ménage board, A094314', async () => {
  assert.deepEqual((await forbiddenPositions(menage(6))).hits, [
    80n,
    192n,
    210n,
    152n,
    60n,
    24n,
    2n,
  ]);
});

test('forbidden positions on a rectangle, after a placed rook', async () => {
  assert.deepEqual(await forbiddenPositions('R###/#.##/####'), {
    rows: 2,
    columns: 3,
    polynomial: [1n, 1n],
    ways: [6n, 2n, 1n],
    terms: [6n, -2n, 0n],
    count: 4n,
    hits: [4n, 2n, 0n],
  });
});

test('a staircase gives the Stirling numbers of the second kind, A008277', async () => {
  const counts = await polynomial(
    draw(10, (r, c) => c <= r),
    { rule: 'rooks' },
  );
  assert.equal(counts.join(' '), '1 55 1155 11880 63987 179487 246730 145750 28501 1023 1');
});

test('under walls, the squares of a checkerboard are independent', async () => {
  const counts = await polynomial(
    draw(20, (r, c) => (r + c) % 2),
    { rule: 'walls' },
  );
  assert.deepEqual(
    counts,
    range(201).map((k) => choose(200, k)),
  );
});
