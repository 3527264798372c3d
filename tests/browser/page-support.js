/** What the tests of the main page and its panels share. */
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Waits for `read()` to give `expected`, or text that matches it. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + 20_000; ; await sleep(20)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const stateOf = (page) => page.locator('#board').evaluate((board) => board.state);
export const shows = (locator, expected) => eventually(() => locator.innerText(), expected);
export const holds = (locator, expected) => eventually(() => locator.inputValue(), expected);

export const counts = (page, rule, count) =>
  eventually(
    () => page.locator(`#board [data-rule=${rule}] [part=count]`).getAttribute('data-value'),
    String(count),
  );

/** Presses a button that copies, and gives what it copied. */
export async function copiedBy(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(read, /./);
  return read();
}

/** Presses something that downloads, and gives the file's name and text. */
export async function savedBy(page, locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return [download.suggestedFilename(), await readFile(await download.path(), 'utf8')];
}

/** Opens a file in a panel's text box. */
export const openFile = (page, content, box = 0) =>
  page
    .locator('.panel input[type=file]')
    .nth(box)
    .setInputFiles({ name: 'data.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
