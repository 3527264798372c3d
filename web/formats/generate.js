/** Seeded contest inputs, within each contest's own bounds and rich in edge cases. */

/**
 * @import { Rule } from '../engine/protocol.js'
 * @typedef {(below: number) => number} Random A whole number from 0.
 * @typedef {(row: number, column: number) => boolean} Shape Where the squares are.
 */

const MAX_KINGS = 16;
const MAX_ROOKS = 8;

/** SplitMix64. @type {(seed: bigint) => Random} */
function randomFrom(seed) {
  /** @type {(z: bigint, shift: bigint, by: bigint) => bigint} */
  const mix = (z, shift, by) => BigInt.asUintN(64, (z ^ (z >> shift)) * by);
  return (below) => {
    seed = BigInt.asUintN(64, seed + 0x9e3779b97f4a7c15n);
    const z = mix(mix(seed, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn);
    return Number((z ^ (z >> 31n)) % BigInt(below));
  };
}

/** @type {<T>(items: T[], random: Random) => T[]} */
function shuffled(items, random) {
  /** @type {typeof items} */
  const result = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}

/** @param {number} n */
const range = (n) => [...Array(n).keys()];

/** Up to `most` kings that do not attack each other. @type {(n: number, most: number, random: Random) => number[]} */
function peacefulPrefix(n, most, random) {
  /** @type {number[]} */
  const prefix = [];
  while (prefix.length < most) {
    const last = prefix.at(-1) ?? -2;
    const free = range(n).filter((c) => !prefix.includes(c) && Math.abs(c - last) > 1);
    if (!free.length) break;
    prefix.push(free[random(free.length)]);
  }
  return prefix;
}

/** @param {Random} random */
function kings(random) {
  const side = () => 5 + random(MAX_KINGS - 4);
  /** @type {(n: number, prefix: number[]) => string} */
  const test = (n, prefix) => `${n} ${prefix.length}\n${prefix.join(' ')}\n`;
  /** @type {(most: (n: number) => number) => string} */
  const peaceful = (most, n = side()) => test(n, peacefulPrefix(n, most(n), random));
  const column = random(4);
  const cases = [
    ...[1, 2 + random(2), 4, 14 + random(2), MAX_KINGS].map((n) => test(n, [])), // 14 passes the modulus
    test(1, [0]),
    test(side(), [column, column + 1]), // touching
    test(side(), [column, (column + 2) % 4, column]), // one column twice
    test(MAX_KINGS, [random(2) * (MAX_KINGS - 1)]), // a corner
    peaceful((n) => n),
    peaceful((n) => n - 1),
    ...range(9).map(() => peaceful((n) => 1 + random(n >> 1))),
  ];
  return `${cases.length}\n${shuffled(cases, random).join('')}`;
}

/** @type {(n: number, random: Random) => Shape[]} */
function shapes(n, random) {
  const [row, column] = [random(n), random(n)];
  return [
    () => true,
    () => false,
    (r, c) => r === c,
    (r, c) => r !== c,
    (r, c) => c <= r,
    (r, c) => (r + c) % 2 === 0,
    (r, c) => r === row || c === column,
    (r, c) => r !== row && c !== column,
    (r, c) => r + c > 0,
    ...[3, 5, 6, 7, 7, 8, 8, 9].map((tenths) => () => random(10) < tenths),
  ];
}

/** @type {(n: number, shape: Shape, symbols: string, separator: string) => string} */
const draw = (n, shape, symbols, separator) =>
  range(n)
    .map(
      (r) =>
        `${range(n)
          .map((c) => symbols[Number(shape(r, c))])
          .join(separator)}\n`,
    )
    .join('');

/** @param {Random} random */
function rooks(random) {
  /** @type {(n: number, k: number, shape: Shape) => string} */
  const test = (n, k, shape) => `${n} ${k}\n${draw(n, shape, '.#', '')}`;
  const cases = shapes(1, random).map((_, i) => {
    const n = 2 + random(MAX_ROOKS - 1);
    return test(n, [1, n, n - 1][random(6)] ?? 1 + random(n), shapes(n, random)[i]);
  });
  cases.push(
    test(1, 1, () => true),
    test(1, 1, () => false),
    test(MAX_ROOKS, 6, () => true), // the largest answer
  );
  return `${shuffled(cases, random).join('')}-1 -1\n`;
}

/** The format holds one board, so the edge cases are spread over the seeds. @param {Random} random */
function walls(random) {
  const n = 1 + Math.max(random(MAX_ROOKS), random(MAX_ROOKS));
  const choices = shapes(n, random);
  return `${n}\n${draw(n, choices[random(choices.length)], '01', ' ')}`;
}

/** @type {(rule: Rule, seed: bigint) => string} */
export const generateInput = (rule, seed) => ({ kings, rooks, walls })[rule](randomFrom(seed));
