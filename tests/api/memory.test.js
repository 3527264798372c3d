/** The engine's memory, watched through the instances that it makes. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { count, countKings, forecast, polynomial } from '../../web/index.js';
import { withHoles } from '../bench/boards.mjs';
import { SLOW, open, refusal } from './support/helpers.js';

const MIB = 2 ** 20;
const SUBSETS = { rule: 'kings', method: 'subsets' };

const memories = [];
let trapNextOpened = false;
const { Instance } = WebAssembly;
WebAssembly.Instance = function (module, imports) {
  const { exports } = new Instance(module, imports);
  memories.push(exports.memory);
  let doomed;
  const rookery_open = (...values) => {
    const job = exports.rookery_open(...values);
    if (trapNextOpened) doomed = job;
    trapNextOpened = false;
    return job;
  };
  // A job at an address past the end of memory is a real trap.
  const rookery_run = (job, work) => exports.rookery_run(job === doomed ? -1024 : job, work);
  return { exports: { ...exports, rookery_open, rookery_run } };
};
const size = () => memories.at(-1).buffer.byteLength;

/** An open board on which the subsets method needs just over this much memory. */
async function boardNeeding(bytes) {
  for (let n = 10; ; n++) if ((await forecast(open(n), SUBSETS)).bytes > bytes) return open(n);
}

/** Starts a count, and follows how far it has come. */
function start(board, options) {
  const controller = new AbortController();
  const call = { progress: 0, abort: () => controller.abort() };
  const onProgress = (fraction) => (call.progress = fraction);
  call.ended = count(board, { ...options, signal: controller.signal, onProgress }).catch((e) => e);
  return call;
}

async function until(condition) {
  while (!condition()) await nextTurn();
}

test('a thousand cancellations leave memory flat and the next count right', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => (now += 4)); // a slice is then a single run
  const walls = [withHoles(20, 80, 1), { rule: 'walls', k: 30 }];
  const positions = [
    [open(15), SUBSETS],
    [open(15), { rule: 'kings', method: 'memo' }],
  ];
  async function cancelMany(times) {
    for (let i = 0; i < times; i++) {
      const controller = new AbortController();
      const [board, options] = i % 10 ? positions[i % positions.length] : walls;
      const pending = count(board, { ...options, signal: controller.signal }).catch(() => {});
      await null; // its first slice
      controller.abort();
      await pending;
      await nextTurn();
    }
  }
  await countKings(5);
  await cancelMany(30);
  const before = [memories.length, size()];
  await cancelMany(1000);
  assert.deepEqual([memories.length, size()], before);
  assert.deepEqual(await polynomial('#.#/###/#.#', { rule: 'walls' }), [1n, 7n, 12n, 4n]);
});

test('a trap fails one call, and the others finish in a new instance', async () => {
  const bystander = start(open(10), SLOW[1]);
  await until(() => bystander.progress > 0);
  const before = memories.length;
  trapNextOpened = true;
  await refusal(() => countKings(5), 'unavailable', /restarted/);
  assert.equal(await countKings(5), 14n);
  assert.equal(await bystander.ended, 479306n);
  assert.equal(memories.length, before + 1);
});

test('a refusal and a forecast take none of the memory', async () => {
  const before = size();
  await boardNeeding(500 * MIB);
  await refusal(() => count(open(26), SUBSETS), 'too-large', /GiB of memory/);
  assert.equal(size(), before);
});

test('a large count waits rather than grow past 1 GiB around a hole', async () => {
  const boards = await Promise.all(
    [150, 300, 600].map((mebibytes) => boardNeeding(mebibytes * MIB)),
  );
  const calls = [];
  for (const board of [boards[1], boards[1], boards[0]]) {
    const call = start(board, SUBSETS);
    calls.push(call);
    await until(() => call.progress > 0);
  }
  calls[0].abort();
  const large = start(boards[2], SUBSETS);
  calls[1].abort();
  calls.push(start(boards[1], SUBSETS));
  await until(() => large.progress > 0 || calls[3].progress > 0);
  for (const call of [...calls, large]) call.abort();
  assert.ok(size() < 1100 * MIB, `${size() / MIB} MiB`);
});

test('large counts queue, small ones pass them, and idle memory is given back', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const board = await boardNeeding(512 * MIB);
  const [first, second] = [start(board, SUBSETS), start(board, SUBSETS)];
  await until(() => first.progress > 0);
  assert.equal(await countKings(10, [], { method: 'backtrack' }), 479306n);
  assert.equal(second.progress, 0);

  first.abort();
  await until(() => second.progress > 0);
  second.abort();
  await nextTurn();
  await nextTurn();
  assert.ok(size() > 512 * MIB && size() < 1100 * MIB, `${size() / MIB} MiB`);

  t.mock.timers.tick(1000);
  assert.equal(await countKings(5), 14n);
  assert.ok(size() < 32 * MIB);
});
