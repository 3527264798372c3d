/** The two builds of csrc/: WebAssembly for the product, and native for the C tests. */
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { need } from './install.js';
import { ROOT, run, say, which } from './shell.js';
import { CLANG, CMAKE, EMSCRIPTEN } from './tools.js';

export const NATIVE = 'build/sanitized';

/**
 * Configures a build folder, afresh if it was made for another compiler.
 * @param {string} folder
 * @param {string} compiler
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 */
async function configure(folder, compiler, command, env) {
  const stamp = join(ROOT, folder, 'compiler.txt');
  const current = `${which([compiler], env)}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  rmSync(join(ROOT, folder), { recursive: true, force: true });
  await run([...command, '-S', '.', '-B', folder, '-G', 'Ninja', '--log-level=WARNING'], env);
  writeFileSync(stamp, current);
}

/** Makes dist/rookery.wasm. */
export async function buildWasm() {
  const env = await need(CMAKE, await need(EMSCRIPTEN));
  say('Compiling the engine to WebAssembly (a new Emscripten first builds its C library)');
  await configure('build/wasm', 'emcc', ['emcmake', 'cmake'], env);
  await run(['cmake', '--build', 'build/wasm'], env);
  cpSync(join(ROOT, 'build/wasm/rookery.wasm'), join(ROOT, 'dist/rookery.wasm'));
}

/** Configures the native build, and gives the environment that builds and tests it. */
export async function configureNative() {
  const env = await need(CMAKE, await need(CLANG));
  const prefix = join(`${which(['clang'], env)}`, '../..');
  const options = ['-DCMAKE_C_COMPILER=clang', `-DCMAKE_PREFIX_PATH=${prefix}`];
  await configure(NATIVE, 'clang', ['cmake', ...options], env);
  return env;
}
