/** Builds dist/site: the pages of web/app with their scripts and styles, and public/. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { classicScript, pageScript, stylesheet } from './bundle.js';
import { ROOT, say } from './shell.js';

const APP = join(ROOT, 'web/app');
const SITE = join(ROOT, 'dist/site');

say('Building the site');
/** @type {Record<string, string>} */
const files = { 'rookery.js': await classicScript(join(ROOT, 'web/script.js')) };
for (const page of existsSync(APP) ? readdirSync(APP) : []) {
  if (!page.endsWith('.html')) continue;
  files[page] = readFileSync(join(APP, page), 'utf8');
  for (const [, name] of files[page].matchAll(
    /<(?:script src|link rel="stylesheet" href)="(.+?)"/g,
  )) {
    files[name] ??= await (name.endsWith('.css') ? stylesheet : pageScript)(join(APP, name));
  }
}
rmSync(SITE, { recursive: true, force: true });
cpSync(join(ROOT, 'public'), SITE, { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(join(SITE, name), text);
