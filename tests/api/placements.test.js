/** Heat maps, ranks and samples on boards too large for brute force, by their identities. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { PIECE, SQUARE, count, heatmap, parseBoard, placement, sample } from '../../web/index.js';
import { band, menage, withHoles, withKings } from '../bench/boards.mjs';
import { badInput, open, sum } from './support/helpers.js';

const POSITIONS = {
  'kings with holes': [withHoles(15, 40, 1), { rule: 'kings' }],
  'kings with some placed': [withKings(16, 3, 2), { rule: 'kings' }],
  'dense rooks': [withHoles(16, 128, 3), { rule: 'rooks', k: 16 }],
  'rooks with few holes': [menage(40), { rule: 'rooks', k: 33 }],
  'rooks on a band': [band(48, 5), { rule: 'rooks', k: 30 }],
  'walls with many holes': [withHoles(22, 190, 4), { rule: 'walls', k: 50 }],
  'walls on a rectangle': [withHoles(18, 20, 5).slice(0, 10), { rule: 'walls', k: 12 }],
};

function withPieces(board, squares) {
  const placed = parseBoard(board);
  for (const [row, column] of squares) {
    const cell = row * placed.columns + column;
    assert.ok([SQUARE, PIECE].includes(placed.cells[cell]));
    placed.cells[cell] = PIECE;
  }
  return placed;
}

/** Sorts as placements are ranked. */
const keyOf = (squares) => String.fromCharCode(...squares.flat());

for (const [name, [board, options]] of Object.entries(POSITIONS)) {
  describe(name, () => {
    const pieces = options.k ?? board.length;

    async function assertPlacement(squares) {
      assert.equal(new Set(squares.map(String)).size, pieces);
      assert.deepEqual(
        squares,
        squares.toSorted(([r, c], [y, x]) => r - y || c - x),
      );
      assert.equal(await count(withPieces(board, squares), options), 1n);
    }

    test('the heat map sums to k counts, and each entry is the count with that piece', async () => {
      const heat = await heatmap(board, options);
      assert.equal(sum(heat.flat()), BigInt(pieces) * (await count(board, options)));
      for (const r of [0, 3, board.length - 1]) {
        for (const [c, symbol] of [...board[r]].entries()) {
          if (symbol === '.') assert.equal(heat[r][c], 0n);
          else if (c % 4 === 0)
            assert.equal(heat[r][c], await count(withPieces(board, [[r, c]]), options));
        }
      }
    });

    test('ranks increase, up to the count', async () => {
      const total = await count(board, options);
      let previous = '';
      for (const index of [0n, 1n, total / 3n, total / 3n + 1n, total - 1n]) {
        const squares = await placement(board, { ...options, index });
        await assertPlacement(squares);
        assert.ok(previous < keyOf(squares), `rank ${index}`);
        previous = keyOf(squares);
      }
      await badInput(() => placement(board, { ...options, index: total }), new RegExp(`${total}`));
    });

    test('the placements that use the first square are ranked first', async () => {
      const [first] = await placement(board, { ...options, index: 0n });
      const index = await count(withPieces(board, [first]), options);
      assert.deepEqual((await placement(board, { ...options, index: index - 1n }))[0], first);
      if (index === (await count(board, options))) return;
      assert.notDeepEqual((await placement(board, { ...options, index }))[0], first);
    });

    test('a sample is a placement, and follows all 64 bits of its seed', async () => {
      const squares = await sample(board, { ...options, seed: 5 });
      await assertPlacement(squares);
      assert.deepEqual(await sample(board, { ...options, seed: 5n }), squares);
      assert.notDeepEqual(await sample(board, { ...options, seed: 2n ** 63n + 5n }), squares);
    });
  });
}

test('samples are uniform', async () => {
  // With 14 placements or fewer, 36 is past the 99.9th percentile of chi-squared.
  for (const [board, options, total] of [
    [open(5), { rule: 'kings' }, 14],
    ['#.#/###/#.#', { rule: 'rooks', k: 2 }, 10],
    ['#.#/###/#.#', { rule: 'walls', k: 2 }, 12],
  ]) {
    const seen = new Map();
    for (let seed = 0; seed < 100 * total; seed++) {
      const key = keyOf(await sample(board, { ...options, seed }));
      seen.set(key, (seen.get(key) ?? 0) + 1);
    }
    assert.equal(seen.size, total);
    assert.ok([...seen.values()].reduce((chi, times) => chi + (times - 100) ** 2 / 100, 0) < 36);
  }
});
