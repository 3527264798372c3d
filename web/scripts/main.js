/** Every npm script is a list of these steps: `node web/scripts/main.js wasm site serve`. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, lintC, lintWeb, testApi, testBrowser, testC, testHosts, types } from './checks.js';
import { buildWasm } from './cmake.js';
import { MANIFEST, ROOT, run, say, stop } from './shell.js';

/**
 * A step that needs npm packages is imported late, once they are there.
 * @type {Record<string, () => Promise<unknown>>}
 */
const STEPS = {
  wasm: buildWasm,
  site: async () => (await import('./site.js')).buildSite(),
  package: async () => (await import('./package.js')).buildPackage(),
  serve: async () => (await import('./serve.js')).serveSite(),
  format,
  'lint-web': lintWeb,
  'lint-c': lintC,
  types,
  'test-c': testC,
  'test-api': testApi,
  'test-browser': testBrowser,
  'test-hosts': testHosts,
};

/** @param {string} path */
function readJson(path) {
  return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : {};
}

async function installPackages() {
  const locked = readJson('package-lock.json').packages;
  const folders = Object.keys(MANIFEST.devDependencies).map((name) => `node_modules/${name}`);
  if (folders.every((at) => readJson(`${at}/package.json`).version === locked[at].version)) return;
  say('Installing the npm packages');
  await run(['npm', 'ci', '--include=dev', '--ignore-scripts']);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  stop(`This is Node ${process.versions.node}. Rookery's tools need ${MANIFEST.engines.node}.`);
}
await installPackages();
for (const name of process.argv.slice(2)) {
  await (STEPS[name] ?? stop(`The steps are: ${Object.keys(STEPS).join(', ')}.`))();
}
