/** The site with no network: kept by the service worker, opened from a folder, or as one file. */
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SITE } from '../../web/scripts/shell.js';
import { useBrowser } from './support/browser.js';
import { fileUrl, folderWith, served } from './support/folder.js';
import { showsCount } from './support/sample.js';

const site = useBrowser();
const built = (name) => readFileSync(join(SITE, name), 'utf8');
const [, RELEASE] = built('rookery.js').match(/\((\w+)\)/);
const NEXT = 'the-next-one';

/** The main page opens on the 8×8 board, where 8 rooks have 8! placements. */
const showsMainPage = (page) => showsCount(page, '40,320');
const showsLesson = (page) => page.locator('rookery-steps').getByRole('button').first().waitFor();

/** Copies the site into a folder of a host, and visits it until it is kept. */
async function visit(t, others = {}) {
  const root = folderWith({ 'other.html': '<p>Another app', ...others });
  const folder = join(root, 'course/week 3');
  cpSync(SITE, folder, { recursive: true });
  const server = await served(t, root);
  const url = `${server.url}course/week%203/`;
  const page = await site.open(t, `${server.url}other.html`, { serviceWorkers: 'allow' });
  await page.evaluate(async () => (await caches.open('another app')).add('other.html'));
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server, folder, url };
}

function publishNext(folder, names) {
  for (const name of names)
    writeFileSync(join(folder, name), built(name).replaceAll(RELEASE, NEXT));
}

/** Has the browser look for a new release now, and gives the state in which its worker ends. */
async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!['activated', 'redundant'].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
}

/** Reloads, and gives the releases of the scripts and styles that the page then gets. */
async function releasesOnReload(page) {
  const texts = [];
  const note = (response) => /\.(js|css)\?/.test(response.url()) && texts.push(response.text());
  page.on('response', note);
  await page.reload();
  await showsMainPage(page);
  page.off('response', note);
  return [...new Set((await Promise.all(texts)).map((text) => text.match(/\((.+?)\)/)[1]))];
}

async function download(page, name) {
  const link = page.locator(`a[href="${name}"][download]`).first();
  const [saved] = await Promise.all([page.waitForEvent('download'), link.dispatchEvent('click')]);
  assert.equal(saved.suggestedFilename(), name);
  return readFileSync(await saved.path(), 'utf8');
}

test('after one visit, every page loads from any folder with the server gone', async (t) => {
  const { page, server, url } = await visit(t);
  server.close();
  assert.deepEqual(await releasesOnReload(page), [RELEASE]);
  assert.equal(await download(page, 'rookery.html'), built('rookery.html'));
  await page.goto(`${url}learn.html?from=mail`);
  await showsLesson(page);
  await page.goto(`${url}embed.html`);
  await showsMainPage(page);
});

test('a new release replaces the old one whole, and other caches stay', async (t) => {
  const { page, server, folder, url } = await visit(t);
  publishNext(folder, readdirSync(SITE));
  assert.deepEqual(await releasesOnReload(page), [NEXT]);
  await page.evaluate(update);
  server.close();
  assert.deepEqual(await releasesOnReload(page), [NEXT]);
  assert.deepEqual(await page.evaluate('caches.keys()'), ['another app', `rookery ${url} ${NEXT}`]);
});

test('a release that is half uploaded is not kept', async (t) => {
  const { page, server, folder } = await visit(t);
  publishNext(folder, ['service-worker.js', 'rookery.js']);
  await page.evaluate(update);
  assert.deepEqual(await releasesOnReload(page), [RELEASE]);
  server.close();
  assert.deepEqual(await releasesOnReload(page), [RELEASE]);
});

test("another app's service worker in the same folder stays", async (t) => {
  const folder = folderWith({ 'other.html': '<p>Another app', 'other.js': '' });
  cpSync(SITE, folder, { recursive: true });
  const { url } = await served(t, folder);
  const page = await site.open(t, `${url}other.html`, { serviceWorkers: 'allow' });
  await page.evaluate("navigator.serviceWorker.register('other.js')");
  await page.evaluate('navigator.serviceWorker.ready');
  await page.goto(url);
  await showsMainPage(page);
  await page.evaluate(update);
  const script = 'navigator.serviceWorker.ready.then(({ active }) => active.scriptURL)';
  assert.equal(await page.evaluate(script), `${url}other.js`);
});

test('the folder works from file://', async (t) => {
  await showsMainPage(await site.open(t, fileUrl(SITE, 'index.html')));
});

test('the one file holds the page, the lesson, the script and itself', async (t) => {
  const url = fileUrl(folderWith({ 'renamed.html': built('rookery.html') }), 'renamed.html');
  const page = await site.blank(t);
  const requests = new Set();
  page.on('request', (request) => requests.add(request.url().split('?')[0]));
  await page.goto(url);
  await showsMainPage(page);
  assert.equal(await page.evaluate('document.compatMode'), 'CSS1Compat');
  assert.equal(await download(page, 'rookery.html'), built('rookery.html'));
  await page.getByRole('button', { name: 'Embed' }).click();
  assert.equal(await download(page, 'rookery.js'), built('rookery.js'));
  await page.keyboard.press('Escape');

  await page.locator('a[href^="learn.html"]').first().click();
  await showsLesson(page);
  await page.locator('a[href^="index.html"]').first().click();
  await showsMainPage(page);
  assert.deepEqual(
    [...requests].filter((each) => !/^(blob|data):/.test(each)),
    [url],
  );
});
