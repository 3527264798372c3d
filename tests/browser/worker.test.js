import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';

const site = useBrowser();

/** A page whose workers are listed in `workers`, with a count under way in the first. */
async function pageWithLongCount(t) {
  const page = await site.embed(t, '');
  await page.evaluate(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
    return new Promise((onProgress) => {
      window.long = window.Rookery.countKings(11, [], { method: 'backtrack', onProgress });
    });
  });
  return page;
}

const outcome = (page) =>
  page.evaluate(async () => [
    await window.long,
    await window.Rookery.countKings(8),
    window.workers.length,
  ]);

test('a worker that is killed without a word is replaced, and its count finishes', async (t) => {
  const page = await pageWithLongCount(t);
  await page.evaluate(() => window.workers[0].terminate());
  assert.deepEqual(await outcome(page), [5296790n, 5242n, 2]);
});

test('so is one that reports an error', async (t) => {
  const page = await pageWithLongCount(t);
  await page.evaluate(() => window.workers[0].dispatchEvent(new ErrorEvent('error')));
  assert.deepEqual(await outcome(page), [5296790n, 5242n, 2]);
});

test('an error comes back from the worker whole', async (t) => {
  const page = await site.embed(t, '');
  const error = await page.evaluate(() =>
    window.Rookery.judge('rooks', '1 1\n#\n1 1\nX').catch((e) => ({
      ours: e instanceof window.Rookery.RookeryError,
      code: e.code,
      chinese: e.messageIn('zh'),
    })),
  );
  assert.deepEqual([error.ours, error.code], [true, 'bad-input']);
  assert.match(error.chinese, /^第 2 组，第 4 行，第 1 列/);
});

test('a tiny board is counted before the next task, and a larger one in the worker', async (t) => {
  const page = await site.embed(t, '');
  const answers = await page.evaluate(async () => {
    const open = (side) => Array(side).fill('#'.repeat(side));
    const ask = (side) => window.Rookery.count(open(side), { rule: 'walls', k: 1 });
    const atOnce = async (side) => {
      let answer;
      ask(side).then((count) => (answer = count));
      for (let microtasks = 0; microtasks < 50; microtasks++) await null;
      return answer;
    };
    await Promise.all([ask(10), ask(11)]);
    await new Promise((done) => setTimeout(done, 100));
    return [await atOnce(10), await atOnce(11), await ask(11)];
  });
  assert.deepEqual(answers, [100n, undefined, 121n]);
});
