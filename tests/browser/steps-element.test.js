import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { useBrowser } from './support/browser.js';

const site = useBrowser();

const PREFIX = '##K###/######/######/######/######/######';
const WALLS = '#.#/###/#.#';

/** Attributes and the true count: from OEIS A002464, the contests' samples, and C(4,2)² · 2!. */
const RUNS = [
  ...['backtrack', 'memo', 'subsets', 'gaps', 'recurrence'].map((method) => [
    `rule="kings" size="6" method="${method}"`,
    '90',
  ]),
  ...['backtrack', 'memo', 'subsets', 'gaps'].map((method) => [
    `rule="kings" board="${PREFIX}" method="${method}"`,
    '18',
  ]),
  ['rule="rooks" size="4" k="2" method="backtrack"', '72'],
  [`rule="walls" board="${WALLS}" k="2" method="backtrack"`, '12'],
  [`rule="walls" board="${WALLS}" method="backtrack"`, '4'],
  ['rule="kings" board="K##/#K#/###" method="memo"', '0'],
];

const tag = (attributes) => `<rookery-steps ${attributes}></rookery-steps>`;
const part = (page, name) => page.locator(`rookery-steps [part~="${name}"]`);
const settled = (page, state = '') =>
  page.locator(`[part="stage"][aria-busy="false"]${state}`).waitFor();
const atStep = (page, index) => settled(page, `[data-step="${index}"]`);

async function open(t, attributes, options) {
  const page = await site.embed(t, tag(attributes), options);
  await settled(page);
  return page;
}

async function replace(page, attributes) {
  await page.evaluate(
    (html) => (document.querySelector('rookery-steps').outerHTML = html),
    tag(attributes),
  );
  await settled(page);
}

/** Sets each step in turn, and gives what was drawn for it. */
function drawings(page, indices) {
  return page.locator('rookery-steps').evaluate(async (element, indices) => {
    const stage = element.shadowRoot.querySelector('[part="stage"]');
    const drawn = [];
    for (const index of indices) {
      element.step = index;
      while (stage.dataset.step !== `${index}`) await new Promise(requestAnimationFrame);
      drawn.push(stage.innerHTML);
    }
    return drawn;
  }, indices);
}

test('every run ends on the true count, and going back restores each step', async (t) => {
  const page = await open(t, 'size="1"');
  for (const [attributes, count] of RUNS) {
    await replace(page, attributes);
    const last = Number(await part(page, 'scrubber').getAttribute('max'));
    const middle = Math.min(last >> 1, 511); // In the longer runs, across the end of a window.
    const around = [0, 1, middle, middle + 1, middle + 2, last - 1, last];
    const indices = [...new Set(around)].filter((index) => index <= last);

    const forward = await drawings(page, indices);
    assert.equal(await part(page, 'total').textContent(), count, attributes);
    assert.equal(await part(page, 'stage').getAttribute('data-kind'), 'done', attributes);
    assert.equal(await part(page, 'lit').count(), 1, attributes);
    assert.equal(new Set(forward).size, indices.length, attributes);
    assert.doesNotMatch(forward.join(), /undefined|NaN/, attributes);
    assert.deepEqual(
      (await drawings(page, indices.toReversed())).toReversed(),
      forward,
      attributes,
    );
  }
});

test('a refusal names its attacker and lights its line', async (t) => {
  const page = await open(t, 'rule="kings" size="4" method="backtrack" step="3"');
  assert.match(
    await part(page, 'sentence').textContent(),
    /^Refuse \(1,\s1\): the king on \(0,\s0\) touches it at a corner\.$/,
  );
  assert.match(await part(page, 'lit').textContent(), /if a king attacks it/);
  assert.equal(await page.locator('[data-cell="5"][data-marks~="clash"]').count(), 1);
});

test('the scrubber reaches far into a run of millions of steps', async (t) => {
  const page = await open(t, 'rule="kings" size="10" method="backtrack"');
  const scrubber = part(page, 'scrubber');
  const last = Number(await scrubber.getAttribute('max'));
  assert.ok(last > 5e6, `${last} steps`);
  await scrubber.fill(`${last - 1}`);
  await atStep(page, last - 1);
  assert.equal(await part(page, 'total').textContent(), '479,306'); // A002464(10)

  // The mirror image of a placement is one too, so half are found by the middle of the run.
  await scrubber.fill(`${last >> 1}`);
  await atStep(page, last >> 1);
  assert.equal(await part(page, 'total').textContent(), '239,653');
});

test('keys move and play, and the host page does not hear them', async (t) => {
  const page = await open(t, `rule="walls" board="${WALLS}" k="1"`);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('keydown', ({ key }) => window.heard.push(key));
  });
  await part(page, 'scrubber').focus();
  const moves = { PageDown: 10, ArrowLeft: 9, ArrowRight: 10, PageUp: 0, End: 22, Home: 0 };
  for (const [key, index] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await atStep(page, index);
  }
  await page.keyboard.press(' ');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Play' }).waitFor();
  assert.deepEqual(await page.evaluate('heard'), []);

  await part(page, 'speed').selectOption('20');
  await part(page, 'play').click();
  await settled(page, '[data-kind="done"]');
  assert.equal(await part(page, 'total').textContent(), '7');
  assert.equal(await part(page, 'play').getAttribute('aria-label'), 'Play');
});

test('the picker says why a method does not apply, and starts on one within reach', async (t) => {
  const page = await open(t, `rule="kings" board="${PREFIX}"`);
  assert.deepEqual(await page.locator('[part="pick"][title]').allTextContents(), ['Recurrence']);
  await page.getByRole('button', { name: 'Recurrence' }).click();
  await page.getByText('needs an open board').waitFor();

  await replace(page, 'rule="kings" size="40"');
  assert.equal(await page.locator('[aria-pressed="true"]').textContent(), 'Gaps');
  await page.getByRole('button', { name: 'Backtracking' }).click();
  await page.getByText('too many steps').waitFor();
});

test('each picture fits a phone and passes axe, in both themes and languages', async (t) => {
  const looks = ['theme="light"', 'theme="dark" lang="zh"'];
  const tags = ['backtrack', 'memo', 'subsets', 'gaps', 'recurrence'].flatMap((method) =>
    looks.map((look) => tag(`rule="kings" size="5" step="18" method="${method}" ${look}`)),
  );
  const page = await site.embed(t, tags.join(''), { viewport: { width: 360, height: 12000 } });
  await page
    .locator('[data-step="18"]')
    .nth(tags.length - 1)
    .waitFor();
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
  assert.match(await part(page, 'sentence').nth(1).textContent(), /\p{Script=Han}/u);
  assert.deepEqual(await axeViolations(page), []);
});
