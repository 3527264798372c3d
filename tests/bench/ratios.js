/** The first table: the baseline's time over Rookery's, on boards that both can count. */
import assert from 'node:assert/strict';
import { families } from './boards.mjs';
import { measure } from './measure.js';
import { duration, figure, geometricMean, table } from './timing.js';

const ROWS = [
  { family: 'kings-holes', call: 'count', must: 3, goal: 10 },
  { family: 'kings-placed', call: 'count', must: 5, goal: 20 },
  { family: 'rooks-dense', call: 'polynomial', must: 2, goal: 5 },
  { family: 'rooks-dense', call: 'count', must: 15, goal: 40 },
  { family: 'rooks-few-holes', call: 'polynomial', must: 2600, goal: 5000 },
  { family: 'walls-10', call: 'polynomial', must: 15, goal: 50 },
  { family: 'walls-20', call: 'polynomial', must: 280, goal: 800 },
  { family: 'walls-35', call: 'polynomial', must: 400, goal: 1500 },
  { family: 'walls-clicked', call: 'polynomial', must: 500, goal: 5000 },
];

/** A family's boards, as rows of text. A quick run takes one, of the least size. */
export function boardsOf(family, { quick, seed }, seeds = quick ? 1 : 3) {
  const { sizes, make } = families[family];
  const sides = quick ? sizes.slice(0, 1) : sizes;
  return sides.flatMap((n) => Array.from({ length: seeds }, (_, i) => make(n, seed + i)));
}

/** A peer's mean ratio to the baseline. It stops at the first board that takes it too long. */
function peerRatio({ name, run }, rule, tests) {
  const ratios = [];
  for (const { rows, expected, seconds } of tests) {
    const result = run(rule, rows);
    if (!result) break;
    assert.equal(result.answer, expected, `${name} disagrees on ${rows.join('/')}`);
    ratios.push(seconds / result.seconds);
  }
  if (!ratios.length) return `${name} timed out`;
  const some = ratios.length < tests.length ? ` (first ${ratios.length}, then timed out)` : '';
  return `${name} ${figure(geometricMean(ratios))}×${some}`;
}

export async function printRatios(settings) {
  const { baseline, peers, wanted, verbose } = settings;
  const chosen = ROWS.filter(({ family, call }) => wanted(`${family} ${call}`));
  if (!chosen.length) return;
  const print = table({
    Family: 15,
    Call: 12,
    Baseline: 8,
    Rookery: 9,
    Ratio: 8,
    Must: 6,
    Goal: 6,
    Meets: 7,
    'Peak MB': 7,
    ...(peers.length && { Peers: 16 }),
  });
  const known = new Map();
  for (const { family, call, must, goal } of chosen) {
    const { rule } = families[family];
    const fullRooks = rule === 'rooks' && call === 'count';
    const boards = boardsOf(family, settings);
    if (!known.has(family))
      known.set(
        family,
        boards.map((rows) => baseline(rule, rows)),
      );
    const tests = known.get(family).map(({ answer, seconds }, i) => {
      const rows = boards[i];
      return {
        rows,
        seconds,
        expected: fullRooks ? (answer.split(' ')[rows.length] ?? '0') : answer,
      };
    });
    const { results, megabytes } = await measure(
      boards.map((rows) => [
        call,
        rows.join('\n'),
        { rule, k: fullRooks ? rows.length : undefined },
      ]),
    );
    tests.forEach(({ rows, expected, seconds }, i) => {
      const { value, refused, seconds: ours } = results[i];
      assert.equal(refused ?? [value].flat().join(' '), expected, `${rule} on ${rows.join('/')}`);
      if (verbose)
        print(
          '',
          `n = ${rows.length}`,
          duration(seconds),
          duration(ours),
          `${figure(seconds / ours)}×`,
        );
    });
    const [theirs, ours] = [tests, results].map((runs) =>
      geometricMean(runs.map((r) => r.seconds)),
    );
    const ratio = theirs / ours;
    const rivals = peers.filter(({ takes }) => takes(rule, call));
    print(
      family,
      fullRooks ? 'count, k = n' : call,
      duration(theirs),
      duration(ours),
      ...[ratio, must, goal].map((times) => `${figure(times)}×`),
      ratio >= goal ? 'goal' : ratio >= must ? 'must' : 'NEITHER',
      megabytes,
      rivals.map((peer) => peerRatio(peer, rule, tests)).join('; '),
    );
  }
}
