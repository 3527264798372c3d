/** Running other programs from the project's root. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} message */
export function say(message) {
  console.error(`> ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in view, and stops the script if it fails.
 * @param {string[]} command
 */
export function run([program, ...args], env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, env, stdio: ['inherit', 2, 2] });
  if (status !== 0) stop(`${program} failed. ${error?.message ?? ''}`);
}

/**
 * Runs a command out of view: its output, or undefined if it fails.
 * @param {string[]} command
 */
export function attempt([program, ...args], env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function which(names, env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The environment, with a folder first on PATH.
 * @param {string} folder
 */
export function withPath(folder) {
  return { ...process.env, PATH: folder + delimiter + process.env.PATH };
}
