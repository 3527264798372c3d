import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { countKings, judge, steps } from '../../web/index.js';
import { SITE } from '../../web/scripts/shell.js';
import { axeViolations } from './support/axe.js';
import { useBrowser } from './support/browser.js';

const site = useBrowser();

const lines = (values) => values.join('\n');

/** A contestant's search for the walls problem, with room for two of its mistakes. */
function searchWalls(input, { first = 0, oneARow = false }) {
  const [n, ...cells] = input.split(/\s+/).map(Number);
  const counts = [];
  const rooks = new Set();
  const sees = (at, stride, left) =>
    left > 0 &&
    cells[at - stride] &&
    (rooks.has(at - stride) || sees(at - stride, stride, left - 1));
  const search = (from) => {
    counts[rooks.size] = (counts[rooks.size] ?? 0) + 1;
    for (let at = from; at < n * n; at++) {
      const [row, column] = [Math.floor(at / n), at % n];
      if (!cells[at] || sees(at, 1, column) || sees(at, n, row)) continue;
      rooks.add(at);
      search(oneARow ? (row + 1) * n : at + 1);
      rooks.delete(at);
    }
  };
  search(first);
  return counts;
}

/** A contestant's memoized search of open kings boards, with one table and no modulus. */
function searchKings(input) {
  const table = new Map();
  const extend = (n, used, last) => {
    let ways = 0;
    for (let c = 0; c < n; c++) {
      if (!(used & (1 << c)) && Math.abs(c - last) !== 1) ways += finish(n, used | (1 << c), c);
    }
    return ways;
  };
  const finish = (n, used, last) => {
    if (used === 2 ** n - 1) return 1;
    const key = used * 32 + last;
    if (!table.has(key)) table.set(key, extend(n, used, last));
    return table.get(key);
  };
  return [...input.matchAll(/(\d+) 0/g)].map(([, n]) => extend(Number(n), 0, -2));
}

const MISTAKES = {
  'one-a-row': (input) => searchWalls(input, { oneARow: true }).slice(1),
  'first-square': (input) => searchWalls(input, { first: 1 }).slice(1),
  'no-rooks': (input) => searchWalls(input, {}),
  modulus: searchKings,
  'stale-table': searchKings,
};

test('each sample is right, and each trap shows what its mistake really prints', async (t) => {
  const page = await site.open(t, 'learn.html');
  const runs = await page.locator('.run').evaluateAll((all) =>
    all.map((run) => ({
      rule: run.dataset.rule,
      trap: run.closest('.trap')?.id,
      texts: [...run.querySelectorAll('pre')].map((pre) => pre.textContent),
    })),
  );
  assert.deepEqual(
    runs.flatMap(({ trap }) => trap ?? []),
    Object.keys(MISTAKES),
  );
  for (const { rule, trap, texts } of runs) {
    assert.equal(`${texts.at(-1)}\n`, await judge(rule, texts[0]));
    if (trap) assert.equal(texts[1], lines(MISTAKES[trap](texts[0])), trap);
  }

  const quoted = (await countKings(14)).toLocaleString('en');
  assert.deepEqual(await page.locator('main data').allTextContents(), [quoted, quoted]);
  assert.ok((await countKings(13)) < 1000000007n);

  const from = Number(await page.locator('rookery-steps[method=memo]').getAttribute('step'));
  const run = await steps(Array(5).fill('#####').join('/'), {
    rule: 'kings',
    method: 'memo',
    from,
  });
  const [{ kind, pieces }] = run.steps;
  assert.deepEqual([kind, pieces.map(([, column]) => column)], ['reuse', [2, 0, 4]]);
});

test('it follows the language of the browser, and switches with all its figures', async (t) => {
  const page = await site.open(t, 'learn.html', { locale: 'zh-CN' });
  assert.match(await page.title(), /^怎样数/);
  assert.equal(await page.locator('main .when-en:visible').count(), 0);
  await page.locator('rookery-steps').first().getByRole('button', { name: '播放' }).waitFor();

  await page.locator('#language').click();
  assert.match(await page.title(), /^How to count/);
  assert.equal(await page.locator('main .when-zh:visible').count(), 0);
  await page.locator('rookery-steps').first().getByRole('button', { name: 'Play' }).waitFor();
  assert.equal(
    await page.locator('main .when-en + .when-zh').count(),
    await page.locator('main .when-en').count(),
  );
});

test('on a phone, every figure comes alive, fits and is accessible', async (t) => {
  const page = await site.open(t, 'learn.html', { viewport: { width: 360, height: 740 } });
  const ready = {
    board: '[role=gridcell]',
    steps: 'input[type=range]:enabled',
    decomposition: 'math',
    compare: 'table[aria-busy=false]',
  };
  for (const [name, selector] of Object.entries(ready)) {
    const figures = await page.locator(`rookery-${name}`).all();
    assert.ok(figures.length > 1, name);
    for (const figure of figures) {
      await figure.scrollIntoViewIfNeeded();
      await figure.locator(selector).first().waitFor();
    }
  }
  assert.equal(await page.locator('.error:visible').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await axeViolations(page), []);
});

test('the tags that it offers work on another page', async (t) => {
  const snippet = await (await site.open(t, 'learn.html')).locator('#snippet').textContent();
  const page = await site.embed(t, snippet, { viewport: { width: 900, height: 2000 } });
  await page.locator('rookery-compare').getByText('14 placements').waitFor();
});

test('it opens from the one-file build, with no network', async (t) => {
  const page = await site.open(t, pathToFileURL(`${SITE}/rookery.html`).href, { offline: true });
  await page.locator('header a[href*=learn]').click();
  await page.locator('.contents a[href="#kings"]').click();
  await page.locator('#king-board [part=count][data-value="14"]').waitFor();
});
