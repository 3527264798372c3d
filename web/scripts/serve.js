/** A static file server on loopback. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { say, SITE } from './shell.js';

const USUAL_PORT = 8064;

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one
 */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export async function serveSite() {
  const { url } = await serve(SITE, Number(process.env.PORT ?? USUAL_PORT)).catch(() =>
    serve(SITE),
  );
  say(`Rookery is at ${url} (Ctrl+C stops it)`);
}
