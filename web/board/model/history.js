const MOST_STEPS = 2000;

/**
 * A value with undo and redo.
 * @template T
 */
export class History {
  /** @type {T[]} */
  #steps;
  #at = 0;

  /** @param {T} first */
  constructor(first) {
    this.#steps = [first];
  }

  get current() {
    return this.#steps[this.#at];
  }

  /** @param {T} value */
  push(value) {
    this.#steps = [...this.#steps.slice(0, this.#at + 1).slice(-MOST_STEPS), value];
    this.#at = this.#steps.length - 1;
  }

  /** @param {T} value Takes the place of the current one. */
  amend(value) {
    this.#steps.splice(this.#at, Infinity, value);
  }

  /** @param {(value: T) => T} change Applied to every step. */
  rewrite(change) {
    this.#steps = this.#steps.map(change);
  }

  /** @param {number} steps Negative for undo. */
  canMove(steps) {
    return this.#at + steps in this.#steps;
  }

  /** @param {number} steps */
  move(steps) {
    if (this.canMove(steps)) this.#at += steps;
  }
}
