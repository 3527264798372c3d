/** Finds a tool, or installs it in the first way that this machine allows. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { say, stop, succeeds, which, withPath } from './shell.js';

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {(env: NodeJS.ProcessEnv) => unknown} works
 * @property {{ folder: string, packages: string[] }} [conda] conda-forge's build, kept in the cache
 * @property {string[]} apt
 * @property {string[]} [download] a command that fetches the makers' own build
 */

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rookery');

/** @param {Tool} tool */
function condaCommand({ conda }) {
  const program = which(['micromamba', 'mamba', 'conda']);
  if (!conda || !program) return undefined;
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return [program, 'create', ...options, '--prefix', join(CACHE, conda.folder), ...conda.packages];
}

/** @param {Tool} tool */
function aptCommand({ apt }) {
  if (process.getuid?.() !== 0 || !which(['apt-get'])) return undefined;
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends';
  return ['sh', '-c', `apt-get update -qq && ${install} ${apt.join(' ')}`];
}

/**
 * The user's own copy comes first. A cached one shadows node, clang and python, so it goes on the
 * PATH of the commands that need it and of no others.
 * @param {Tool} tool
 * @param {NodeJS.ProcessEnv} env
 */
function find({ works, conda }, env) {
  if (works(env)) return env;
  const bin = conda && join(CACHE, conda.folder, 'bin');
  return bin && existsSync(bin) && works(withPath(bin, env)) ? withPath(bin, env) : undefined;
}

/**
 * An environment in which the tool works, or undefined if it cannot be had.
 * @param {Tool} tool
 */
export async function provide(tool, env = process.env) {
  let found = find(tool, env);
  for (const command of [condaCommand(tool), aptCommand(tool), tool.download]) {
    if (found || !command) continue;
    say(`Installing ${tool.name}, this once: ${command.join(' ')}`);
    if (await succeeds(command)) found = find(tool, env);
  }
  return found;
}

/**
 * The same, but it stops the script with what the user can do.
 * @param {Tool} tool
 */
export async function need(tool, env = process.env) {
  return (await provide(tool, env)) ?? stop(`${tool.name} is needed. ${advice(tool)}`);
}

/** @param {Tool} tool */
export function advice({ apt, conda }) {
  if (which(['apt-get'])) return `Run: sudo apt-get install ${apt.join(' ')}`;
  if (!conda) return 'Install it, and try again.';
  const how = which(['brew']) ? 'Run: brew install micromamba' : 'Install micromamba or conda';
  return `${how}, and try again: the rest is automatic.`;
}
