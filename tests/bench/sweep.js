/** Looks for cliffs on boards that nothing was tuned to, and prints each one that it finds. */
import assert from 'node:assert/strict';
import { count, forecast, heatmap, mostPieces, polynomial } from '../../web/index.js';
import { setUp } from './settings.js';
import { SHAPES, mirror, transpose, withPieces } from './shapes.js';
import { duration, figure, time } from './timing.js';

const HELP = `Usage: npm run bench:sweep -- [options]

A board is named by rule, shape, size and pieces, as in "walls rooms 24 placed".

  --call NAME    polynomial (the default; count for kings), or count or heatmap of the most pieces
  --seconds S    count only what is forecast to take less than this; 0.5 by default`;

const settings = await setUp(HELP, {
  call: { type: 'string', default: 'polynomial' },
  seconds: { type: 'string', default: '0.5' },
});
const CALLS = { count, heatmap, polynomial };
const SIZES = settings.quick ? [8, 16, 24] : [1, 2, 3, 5, 8, 11, 14, 16, 18, 20, 22, 24, 28, 32];
/** The widest board on which the baseline takes no more than about a second. */
const BASELINE_WIDTH = { kings: 20, rooks: 22, walls: 16 };
/** Below this, times are too short to matter. */
const NOTICEABLE = 0.005;
const TOLERANCE = 3;

/** Plans a board, and counts it unless that would take too long. */
async function survey(rule, rows) {
  const board = rows.join('\n');
  const call = rule === 'kings' && settings.call === 'polynomial' ? 'count' : settings.call;
  const k =
    rule === 'kings' || call === 'polynomial' ? undefined : await mostPieces(board, { rule });
  const refusal = (error) => {
    if (error.code !== 'too-large') throw error;
    return { seconds: error.details.seconds, refused: true };
  };
  const plan = await time(() => forecast(board, { rule, k, call }).catch(refusal), 0.002);
  const { seconds: expected, refused } = plan.value;
  const result = { planning: plan.seconds, expected, refused, seconds: plan.seconds + expected };
  if (refused || expected > Number(settings.seconds)) return result;
  const { value, seconds } = await time(() => CALLS[call](board, { rule, k }), 0.01);
  const numbers = call === 'heatmap' ? value.flat().sort() : [value].flat();
  return { ...result, seconds, answer: numbers.join(' ') };
}

function* findings(rule, rows, views) {
  const [own] = views;
  if (
    own.answer &&
    settings.call !== 'heatmap' &&
    rows[0].length <= BASELINE_WIDTH[rule] &&
    (rule !== 'rooks' || rows.length <= 28)
  ) {
    const { answer, seconds } = settings.baseline(rule, rows);
    const expected = settings.call === 'count' ? answer.split(' ').at(-1) : answer;
    assert.equal(own.answer, expected, `The baseline disagrees: ${rule} ${rows.join('/')}`);
    if (seconds > NOTICEABLE && own.seconds > seconds) {
      yield ['baseline', `${duration(own.seconds)} against ${duration(seconds)}`];
    }
  }

  const times = views.map(({ seconds }) => seconds);
  const slowest = Math.max(...times);
  if (views.some(({ refused }) => refused !== own.refused)) {
    yield ['verdict', views.map((v) => (v.refused ? 'refused' : duration(v.seconds))).join(', ')];
  } else if (!own.refused && slowest > NOTICEABLE && slowest > TOLERANCE * Math.min(...times)) {
    yield ['symmetry', `as it is, mirrored, transposed: ${times.map(duration).join(', ')}`];
  }

  const counting = own.seconds - own.planning;
  if (own.answer && Math.max(counting, own.expected) > Math.max(4 * NOTICEABLE, own.planning)) {
    const error = Math.max(counting / own.expected, own.expected / Math.max(counting, 0));
    if (error > TOLERANCE)
      yield ['forecast', `${duration(own.expected)}, but took ${duration(counting)}`];
  }
  if (own.planning > 1) yield ['planning', duration(own.planning)];
  if (rows.length === 8 && rows[0].length === 8 && own.seconds > 0.002 * settings.Y) {
    yield ['small', `${figure(own.seconds / settings.Y)} Y`];
  }
}

function* boards() {
  for (const rule of ['kings', 'rooks', 'walls']) {
    for (const [shape, make] of Object.entries(SHAPES)) {
      for (const n of SIZES) {
        const rows = make(n, settings.seed);
        if (rule === 'kings' && rows.length !== rows[0].length) continue;
        yield { name: `${rule} ${shape} ${n} bare`, rule, rows };
        yield { name: `${rule} ${shape} ${n} placed`, rule, rows: withPieces(rows, settings.seed) };
      }
    }
  }
}

const tally = { boards: 0, counted: 0, refused: 0 };
for (const { name, rule, rows } of boards()) {
  if (!settings.wanted(name)) continue;
  const views = [];
  for (const view of [rows, mirror(rows), transpose(rows)]) views.push(await survey(rule, view));
  const answers = new Set(views.map(({ answer }) => answer).filter(Boolean));
  assert.ok(answers.size <= 1, `Its images disagree: ${rule} ${rows.join('/')}`);

  const [{ answer, refused, seconds }] = views;
  tally.boards++;
  if (answer) tally.counted++;
  if (refused) tally.refused++;
  const outcome = refused ? 'refused' : `${answer ? '' : 'forecast '}${duration(seconds)}`;
  if (settings.verbose) console.log(`${name}: ${outcome}`);
  for (const [kind, text] of findings(rule, rows, views)) {
    tally[kind] = (tally[kind] ?? 0) + 1;
    console.log(`${kind.padEnd(9)} ${name}: ${text}`);
  }
}
console.log(
  Object.entries(tally)
    .map(([what, total]) => `${what} ${total}`)
    .join(', '),
);
