/** Builds dist/package: the two modules that the package exports, and their declarations. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { ROOT, run, say } from './shell.js';

const PACKAGE = join(ROOT, 'dist/package');

export async function buildPackage() {
  say('Building dist/package');
  const files = await bundle({
    lib: { entry: ['web/index.js', 'web/element.js'], formats: ['es'] },
    rolldownOptions: { output: { chunkFileNames: 'common.js' } },
    minify: false,
    cssMinify: true,
  });
  rmSync(PACKAGE, { recursive: true, force: true });
  mkdirSync(PACKAGE, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(PACKAGE, name), text);
  await run(['npx', 'tsc', '--project', 'web/tsconfig.package.json']);
}
