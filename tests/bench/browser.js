/**
 * Times the built page in Chromium, with real input: `npm run bench:browser [-- WORD]` runs the rows
 * whose name holds WORD. A row gives the median and the least of its runs.
 */
import { cpus } from 'node:os';
import { serve } from '../../web/scripts/serve.js';
import { SITE } from '../../web/scripts/shell.js';
import { launchChromium } from '../browser/support/chromium.js';
import { installProbe } from './browser-probe.js';
import { rows } from './browser-rows.js';

const [browser, server] = await Promise.all([launchChromium(), serve(SITE)]);

/** The main page, with nothing cached, once it has painted a first count. */
async function open(fragment) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await context.addInitScript(installProbe);
  const page = await context.newPage();
  await page.waitForTimeout(500); // for the browser to finish opening the tab
  await page.goto(`${server.url}index.html#${fragment}`);
  await page.waitForFunction('Object.keys(probe.counted).length > 0');
  return page;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function report({ name, target, taskTarget }, runs) {
  const times = runs.flatMap(({ ms }) => ms ?? []);
  const task = median(runs.map((run) => run.task ?? 0));
  const figures = times.length ? [median(times), Math.min(...times)] : [];
  const met = target ? figures[0] <= target : task <= taskTarget;
  const goal = target ? `${target} ms` : taskTarget && `no task over ${taskTarget} ms`;
  const [middle = '', least = ''] = figures.map((ms) => ms.toFixed(0));
  print(
    name,
    middle,
    least,
    task.toFixed(0).replace(/^0$/, '< 50'),
    goal ? `${goal}: ${met ? 'met' : 'MISSED'}` : '',
  );
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}\n`);
  print('What', 'Median, ms', 'Least, ms', 'Longest task, ms', 'Target');
  print('---', '--:', '--:', '--:', '---');
  for (const row of rows.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
    report(row, await row.run(open));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  server.close();
  await browser.close();
}
