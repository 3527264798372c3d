/** How the engine gets its module in Node, where counts run on the calling thread. */
import { readFile } from 'node:fs/promises';

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export function wasmBytes() {
  return readFile(new URL('../../dist/rookery.wasm', import.meta.url));
}

/** @type {(() => Worker) | undefined} */
export const createWorker = undefined;
