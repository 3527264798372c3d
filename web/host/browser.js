/** How the engine gets its module and worker in a bundle: both are inside, so nothing is fetched. */
import deflated from '../../dist/rookery.wasm?deflated';
import InlineWorker from '../engine/worker.js?worker&inline';

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function wasmBytes() {
  const packed = Uint8Array.from(atob(deflated), (byte) => byte.charCodeAt(0));
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @type {(() => Worker) | undefined} */
export const createWorker = () => new InlineWorker();
