/** `npm run bench`: times the public functions beside the native baseline, and checks that they agree. */
import { printDerived } from './derived.js';
import { findPeers } from './native.js';
import { printRatios } from './ratios.js';
import { printReach } from './reach.js';
import { setUp } from './settings.js';

const HELP = `Usage: npm run bench -- [options]

  --flint DIR    where FLINT 3.5 is installed, if not on the system
  --sage DIR     where SageMath is installed, if not on the PATH`;

const settings = await setUp(HELP, { flint: { type: 'string' }, sage: { type: 'string' } });
await printRatios({ ...settings, peers: findPeers(settings) });
await printReach(settings);
await printDerived(settings);
console.log(
  "\nEach time is the least of a few runs on a board, in a geometric mean over the boards.\nPeak MB is a whole process's resident memory, of which Node itself takes about 50.",
);
