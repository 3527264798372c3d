import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { RookeryError, formatBoard, parseBoard } from '../../web/index.js';
import { PASTES, RUNS, badInput } from './support/helpers.js';

const BOARD = { rows: 2, columns: 3, cells: Uint8Array.of(1, 0, 1, 1, 1, 0) };

test('every notation reads as the same board', () => {
  for (const form of [
    '#.#/##.',
    '101/110/',
    '101\n110',
    '# . #\n# # .',
    '1,0,1\n1,1,0\n',
    '1;0;1\n1;1;0',
    '1; 0; 1\n1; 1; 0',
    '1\t0\t1\n1\t1\t0',
    '[[1, 0, 1], [1, 1, 0]]',
    '[[1, 0, 1],\n [1, 1, 0]]',
    'board = [\n  [1, 0, 1],\n  [1, 1, 0],\n]',
    '# Board 1\n1 0 1\n1 1 0',
    'left,middle,right\n1,0,1\n1,1,0',
    '[1 0 1]\n[1 1 0]',
    '{{1,0,1},{1,1,0}}',
    '[1 0 1; 1 1 0];',
    '[1,0,1;\n 1,1,0]',
    '[1, 0, 1 ; 1, 1, 0]',
    ['#.#', '##.'],
    [[1, 0, 1], Uint8Array.of(1, 1, 0)],
    BOARD,
  ]) {
    assert.deepEqual(parseBoard(form), BOARD, String(form));
  }
});

test('the symbols keep their meaning, and what is written keeps its form', () => {
  assert.deepEqual([...parseBoard('.#-KkRr').cells], [0, 1, 2, 3, 3, 3, 3]);
  assert.equal(formatBoard('0 1\n- k'), '.#/-R');
  assert.equal(formatBoard('.#/-r', { digits: true, rule: 'kings' }), '01/-K');
  assert.equal(formatBoard('KRK\n---'), 'RRR/---');
});

test('a parsed board is copied', () => {
  assert.notEqual(parseBoard(BOARD).cells, BOARD.cells);
});

test('bad text is refused at its line and column', async () => {
  for (const [text, message] of [
    ['', /no data/],
    ['Sample Input:\n', /no data/],
    ['[[]]', /no data/],
    ['##\n#X', /^Line 2, column 2: "X".* # /],
    ['XOX\n###', /^Line 1, column 1: "X"/],
    ['##\nThe end', /^Line 2, column 1: "T"/],
    ['#/😀', /^Line 1, column 3: "😀"/],
    ['#\u200B#', /^Line 1, column 2: "U\+200B"/],
    ['1. 0.', /^Line 1, column 2: "\." mixes/],
    ['##\n11', /^Line 2, column 1: "1" mixes/],
    ['101 111', /^Line 1, column 5: .* several cells/],
    ['1 01', /^Line 1, column 4: .* several cells/],
    ['101;111', /several cells/],
    ['1,,1', /^Line 1, column 3: .* empty/],
    [',1\n1,', /^Line 1, column 1: .* empty/],
    ['1,1,\n1,1,', /^Line 1, column 5: .* empty/],
    ['1;;1', /empty/],
    ['1\t\t1\n1\t\t1', /^Line 1, column 3: .* empty/],
    ['\t1\n1\t', /^Line 1, column 1: .* empty/],
    ['\n###\n\n##', /^Line 4, column 1: .* 3 cells, not 2/],
    ['###/##', /^Line 1, column 5: .* 3 cells, not 2/],
    ['NaN,0\n1,1', /^Line 1: .* words and cells/],
    ['Input\n1 nan 0 1\n1 1 1 1', /^Line 2: .* words and cells/],
    ['board = [[1, 0],\n[0, 1]]', /^Line 1: .* words and cells/],
  ]) {
    await badInput(() => parseBoard(text), message);
  }
});

const grids = fc.integer({ min: 1, max: 6 }).chain((length) =>
  fc.array(fc.array(fc.integer({ min: 0, max: 3 }), { minLength: length, maxLength: length }), {
    minLength: 1,
    maxLength: 6,
  }),
);

test('any board survives any notation and any way of pasting', () => {
  const property = fc.property(
    grids,
    fc.constantFrom('.#-K', '01-r'),
    fc.constantFrom('', ' ', '\t', ',', ', ', ';'),
    fc.constantFrom(['', '\n', '\n'], ['', '/', ''], ['[[', '],\n [', ']]'], ['{{', '},{', '}}']),
    fc.subarray(['an English heading', 'indentation', 'blank lines', 'full width', 'CRLF']),
    fc.constantFrom(...Object.keys(PASTES)),
    (grid, symbols, separator, [before, between, after], pastes, last) => {
      const rows = grid.map((row) => row.map((cell) => symbols[cell]).join(separator));
      const text = [...pastes, last].reduce(
        (t, name) => PASTES[name](t),
        before + rows.join(between) + after,
      );
      const board = {
        rows: grid.length,
        columns: grid[0].length,
        cells: Uint8Array.from(grid.flat()),
      };
      assert.deepEqual(parseBoard(text), board);
      assert.deepEqual(parseBoard(formatBoard(board)), board);
    },
  );
  fc.assert(property, RUNS);
});

test('any text is refused, or read with each of its cells in order', () => {
  const unit = fc.constantFrom(...'1110000-K ,;\t\n\n/[]{}#X\r\u00A0\uFEFF\u2028\v');
  const property = fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
    let board;
    try {
      board = formatBoard(text, { digits: true, rule: 'kings' });
    } catch (error) {
      return assert.ok(error instanceof RookeryError, error);
    }
    assert.equal(board.replaceAll('/', ''), text.replace(/[\s,;/[\]{}]/g, '').replaceAll('#', '1'));
  });
  fc.assert(property, { ...RUNS, numRuns: 10 * RUNS.numRuns });
});
