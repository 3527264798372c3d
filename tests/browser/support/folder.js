/** Temporary folders, standing for an author's own site or project. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../../web/scripts/serve.js';

/** A folder with these files in it, for as long as the process runs. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rookery-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileUrl(folder, name) {
  return pathToFileURL(join(folder, name)).href;
}

/** A server for the length of the test `t`. */
export async function served(t, folder) {
  const server = await serve(folder);
  t.after(server.close);
  return server;
}
