/** Compiles csrc/ to dist/rookery.wasm. */
import { cpSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run, say, withPath } from './shell.js';

const env = withPath(join(homedir(), '.cache/rookery/emscripten-3.1.58/bin'));
say('Compiling the engine to WebAssembly');
run(['emcmake', 'cmake', '-S', '.', '-B', 'build/wasm', '-G', 'Ninja'], env);
run(['cmake', '--build', 'build/wasm'], env);
cpSync(join(ROOT, 'build/wasm/rookery.wasm'), join(ROOT, 'dist/rookery.wasm'));
