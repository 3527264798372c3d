import { count, heatmap, mostPieces, polynomial } from '../../index.js';
import { RULES } from '../../ui/attributes.js';
import { Job } from '../job.js';

/** @typedef {import('../panel.js').Rule} Rule */
/** @typedef {import('./store.js').Position} Position */

/**
 * @typedef {object} Needs
 * @property {boolean} allCounts
 * @property {boolean} heat
 * @property {boolean} polynomial
 * @property {number} maxSeconds How long a count may take unasked. At 0 none starts.
 */

/** One rule's count, and the k that it is for. */
class Tally {
  /** @type {number | undefined} */
  k;
  /** False for kings on a rectangle. */
  applies = true;

  /** @param {() => void} changed */
  constructor(changed) {
    /** @type {Job<number>} */
    this.most = new Job(changed);
    /** @type {Job<bigint>} */
    this.count = new Job(changed);
  }

  /** The job whose state the reader should see: the count, or what it waits for. */
  get job() {
    return this.count.state === 'idle' && this.most.state !== 'done' ? this.most : this.count;
  }
}

/**
 * The engine's answers for the current position. Each is its own call, so a slow one holds up no
 * other, and the count for one k never waits for the polynomial.
 */
export class Results {
  /** @param {() => void} changed */
  constructor(changed) {
    this.tallies = {
      kings: new Tally(changed),
      rooks: new Tally(changed),
      walls: new Tally(changed),
    };
    /** @type {Job<bigint[]>} */
    this.polynomial = new Job(changed);
    /** @type {Job<bigint[][]>} */
    this.heat = new Job(changed);
  }

  /**
   * Forgets what is out of date and starts what is missing.
   * @param {Position} position
   * @param {Needs} needs
   */
  update(position, needs) {
    const { board, text, rule } = position;
    const others = RULES.filter((other) => other !== rule);
    for (const each of [rule, ...others]) this.#updateCount(each, position, needs);

    const { k, count: total } = this.tallies[rule];
    const heatKey = needs.heat && total.state === 'done' ? `${rule} ${total.key}` : null;
    ask(this.heat, heatKey, needs, (options) => heatmap(board, { ...options, rule, k }));

    // A finished polynomial outlives its panel: it answers for every k.
    const key = `${rule} ${text}`;
    const kept = this.polynomial.value && this.polynomial.key === key;
    const wanted = kept || (needs.polynomial && rule !== 'kings');
    ask(this.polynomial, wanted ? key : null, needs, (options) =>
      polynomial(board, { ...options, rule: /** @type {'rooks' | 'walls'} */ (rule) }),
    );
  }

  /** Stops every call and drops every answer. */
  stop() {
    const tallies = Object.values(this.tallies).flatMap((tally) => [tally.most, tally.count]);
    for (const job of [...tallies, this.polynomial, this.heat]) job.clear();
  }

  /**
   * @param {Rule} rule
   * @param {Position} position
   * @param {Needs} needs
   */
  #updateCount(rule, { board, text, rule: chosen, k: chosenK }, needs) {
    const tally = this.tallies[rule];
    const kings = rule === 'kings';
    tally.applies = !kings || board.rows === board.columns;
    const shown = tally.applies && (needs.allCounts || rule === chosen);

    tally.most.want(shown && !kings ? text : null, ({ signal }) =>
      mostPieces(board, { rule, signal }),
    );
    const k = (tally.k = kings ? undefined : (chosenK ?? tally.most.value));
    const key = shown && (kings || k !== undefined) ? `${k} ${text}` : null;

    const known = this.polynomial.key === `${rule} ${text}` && this.polynomial.value;
    if (key && known) tally.count.resolve(key, known[k ?? 0] ?? 0n);
    else ask(tally.count, key, needs, (options) => count(board, { ...options, rule, k }));
  }
}

/**
 * @template T
 * @param {Job<T>} job
 * @param {string | null} key
 * @param {Needs} needs
 * @param {(options: import('../panel.js').CallOptions) => Promise<T>} call
 */
function ask(job, key, { maxSeconds }, call) {
  job.want(maxSeconds || key === job.key ? key : null, call, maxSeconds);
}
