/** How the engine gets its module and worker in a bundle: both are inside, so nothing is fetched. */
import packed from '../../dist/rookery.wasm?packed';
import InlineWorker from '../engine/worker.js?worker&inline';
import { unshuffle } from './shuffle.js';

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function wasmBytes() {
  const deflated = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream('deflate'));
  return unshuffle(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** @type {(() => Worker) | undefined} */
export const createWorker = () => new InlineWorker();
