/** The rest of the second table: heat maps, ranks and samples, beside the count that they rest on. */
import assert from 'node:assert/strict';
import { families } from './boards.mjs';
import { measure } from './measure.js';
import { boardsOf } from './ratios.js';
import { duration, figure, geometricMean, table } from './timing.js';

/** A target is met within so many times the count, or within so many Y. */
const TARGETS = {
  heatmap: { must: [15, 2], goal: [4, 0.2] },
  placement: { must: [100, 5], goal: [10, 0.5] },
  sample: { must: [100, 5], goal: [10, 0.5] },
};

/** How k is chosen from a polynomial: the most pieces that fit, or those with most placements. */
const CHOICES = {
  most: (counts) => counts.length - 1,
  peak: (counts) => counts.indexOf(counts.reduce((a, b) => (a > b ? a : b))),
};

function positionOf(board, rule, value, choice) {
  if (rule === 'kings') return { board, total: value, pieces: board.length, options: { rule } };
  const k = CHOICES[choice](value);
  return { board, total: value[k], pieces: k, options: { rule, k } };
}

function callOf(name, { board, total, options }, seed) {
  const own = { heatmap: {}, placement: { index: total / 2n }, sample: { seed } }[name];
  return [name, board.join('\n'), { ...options, ...own }];
}

function check(name, { board, total, pieces }, value) {
  const where = `${name} on ${board.join('/')}`;
  if (name !== 'heatmap') return assert.equal(value.length, pieces, where);
  assert.equal(
    value.flat().reduce((a, b) => a + b),
    BigInt(pieces) * total,
    where,
  );
}

export async function printDerived(settings) {
  const { Y, seed, wanted } = settings;
  let print;
  for (const [family, { rule }] of Object.entries(families)) {
    const names = Object.keys(TARGETS).filter((name) => wanted(`${family} ${name}`));
    if (!names.length) continue;
    print ??= table({
      Family: 15,
      Call: 9,
      k: 4,
      Time: 9,
      Y: 7,
      '× count': 7,
      Must: 11,
      Goal: 12,
      Meets: 7,
      'Peak MB': 7,
    });
    const boards = boardsOf(family, settings, 1);
    const base = rule === 'kings' ? 'count' : 'polynomial';
    const counts = (await measure(boards.map((rows) => [base, rows.join('\n'), { rule }]))).results;
    const countSeconds = geometricMean(counts.map(({ seconds }) => seconds));
    const choices = rule === 'kings' ? ['n'] : Object.keys(CHOICES);

    for (const [name, choice] of names.flatMap((name) => choices.map((k) => [name, k]))) {
      const positions = boards.map((rows, i) => positionOf(rows, rule, counts[i].value, choice));
      const { results, megabytes } = await measure(positions.map((at) => callOf(name, at, seed)));
      results.forEach(({ value, refused }, i) => refused || check(name, positions[i], value));
      const seconds = geometricMean(results.map((result) => result.seconds));
      const { must, goal } = TARGETS[name];
      const meets = ([times, units]) => seconds <= Math.max(times * countSeconds, units * Y);
      const verdict = meets(goal) ? 'goal' : meets(must) ? 'must' : 'NEITHER';
      print(
        family,
        name,
        choice,
        duration(seconds),
        figure(seconds / Y),
        figure(seconds / countSeconds),
        ...[must, goal].map(([times, units]) => `${times}× or ${units} Y`),
        results.some(({ refused }) => refused) ? 'REFUSED' : verdict,
        megabytes,
      );
    }
  }
}
