/** Times calls in a process of their own, so that its peak memory is theirs. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { time } from './timing.js';

const SELF = fileURLToPath(import.meta.url);

/**
 * For calls written as `[name, ...arguments]`: each one's `{ value, seconds }`, or the reason why
 * it was `refused`; and the peak resident memory in MB, Node's own included.
 */
export async function measure(calls) {
  const child = fork(SELF, { serialization: 'advanced' });
  child.on('exit', (status) => status === 0 || process.exit(1));
  child.send(calls);
  const [report] = await once(child, 'message');
  child.disconnect();
  return report;
}

if (process.argv[1] === SELF) {
  process.on('message', async (calls) => {
    const rookery = await import('../../web/index.js');
    const results = [];
    for (const [name, ...args] of calls) {
      const call = () =>
        rookery[name](...args).catch((error) => {
          if (error.code !== 'too-large') throw error;
          return { refused: error.reason };
        });
      const { value, seconds } = await time(call);
      results.push({ value, seconds, refused: value?.refused });
    }
    process.send({ results, megabytes: Math.round(process.resourceUsage().maxRSS / 1024) });
  });
}
