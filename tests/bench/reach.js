/** The second table: work beyond the baseline's reach, in units of its time on one board, Y. */
import { band, generator, menage, shuffled, shuffledFerrers, withHoles } from './boards.mjs';
import { measure } from './measure.js';
import { duration, figure, geometricMean, table } from './timing.js';

const CASES = 10_000;
const ANY = Infinity;

const polynomialOf = (rule, rows) => ['polynomial', rows.join('\n'), { rule }];

/** Even columns in a random order, so that no two kings touch. */
const prefixOf = (n, placed, random) =>
  shuffled(n / 2, random)
    .slice(0, placed)
    .map((half) => 2 * half);

function kingsInput(seed) {
  const random = generator(seed);
  const prefixes = Array.from({ length: CASES }, (_, i) => prefixOf(16, i % 9, random));
  return `${CASES}\n${prefixes.map((prefix) => `16 ${prefix.length}\n${prefix.join(' ')}\n`).join('')}`;
}

function rooksInput(seed) {
  const board = (i) => withHoles(8, i % 41, seed * CASES + i).join('\n');
  return `${Array.from({ length: CASES }, (_, i) => `8 ${1 + (i % 8)}\n${board(i)}\n`).join('')}-1 -1\n`;
}

/** A name, the most Y that it must take, the goal, and the call for a seed. */
const ROWS = [
  [
    'countKings exact, n = 1,000, 300 placed',
    5,
    1,
    (seed) => ['countKings', 1000, prefixOf(1000, 300, generator(seed))],
  ],
  ['countKings modular, n = 10,000,000', 3, 1, () => ['countKings', 1e7, [], { modulus: 1e9 + 7 }]],
  [
    'kings 24×24, 20% holes',
    30,
    8,
    (seed) => ['count', withHoles(24, 0.2 * 24 ** 2, seed).join('\n'), { rule: 'kings' }],
  ],
  ['rooks ménage 128', 1, 0.1, () => polynomialOf('rooks', menage(128))],
  [
    'rooks shuffled Ferrers 128',
    1,
    0.1,
    (seed) => polynomialOf('rooks', shuffledFerrers(128, seed)),
  ],
  ['rooks 128×128, 100 holes', 1, 0.1, (seed) => polynomialOf('rooks', withHoles(128, 100, seed))],
  ['rooks band 7 wide on 64×64', 1, 0.1, () => polynomialOf('rooks', band(64, 7))],
  [
    'rooks 28×28, 50% holes',
    ANY,
    200,
    (seed) => polynomialOf('rooks', withHoles(28, 0.5 * 28 ** 2, seed)),
  ],
  ['walls 32×32, 6 holes', 15, 1, (seed) => polynomialOf('walls', withHoles(32, 6, seed))],
  [
    'walls 32×32, 35% holes',
    1,
    0.1,
    (seed) => polynomialOf('walls', withHoles(32, 0.35 * 32 ** 2, seed)),
  ],
  [
    'walls 32×32, 20% holes',
    ANY,
    50,
    (seed) => polynomialOf('walls', withHoles(32, 0.2 * 32 ** 2, seed)),
  ],
  ['judge kings, 10,000 cases', 5, 1, (seed) => ['judge', 'kings', kingsInput(seed)]],
  ['judge rooks, 10,000 cases', 5, 1, (seed) => ['judge', 'rooks', rooksInput(seed)]],
  [
    'count rooks 8×8, 20% holes',
    0.002,
    0.002,
    (seed) => ['count', withHoles(8, 13, seed).join('\n'), { rule: 'rooks', k: 6 }],
  ],
  [
    'count kings 8×8, 20% holes',
    0.002,
    0.002,
    (seed) => ['count', withHoles(8, 13, seed).join('\n'), { rule: 'kings' }],
  ],
  [
    'polynomial walls 8×8, 20% holes',
    0.002,
    0.002,
    (seed) => polynomialOf('walls', withHoles(8, 13, seed)),
  ],
];

export async function printReach({ Y, seed, quick, wanted }) {
  const chosen = ROWS.filter(([name, must]) => wanted(name) && !(quick && must === ANY));
  if (!chosen.length) return;
  const print = table({
    Work: 39,
    Time: 10,
    Y: 8,
    Worst: 8,
    Must: 5,
    Goal: 5,
    Meets: 7,
    'Peak MB': 7,
  });
  for (const [name, must, goal, callOf] of chosen) {
    const seeds = quick ? [seed] : [seed, seed + 1, seed + 2];
    const { results, megabytes } = await measure(seeds.map(callOf));
    const times = results.map(({ seconds }) => seconds);
    const refused = results.filter((result) => result.refused).length;
    const mean = geometricMean(times) / Y;
    const verdict = mean <= goal ? 'goal' : mean <= must ? 'must' : 'NEITHER';
    print(
      name,
      duration(mean * Y),
      figure(mean),
      figure(Math.max(...times) / Y),
      must === ANY ? 'any' : must,
      goal,
      refused ? `refused ${refused} of ${seeds.length}` : verdict,
      megabytes,
    );
  }
}
