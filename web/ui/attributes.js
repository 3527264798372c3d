/** Reads the attributes that the elements share, and says what is wrong with a bad one. */
import { parseBoard, SQUARE } from '../formats/board.js';
import { strings } from './strings.js';

/** @typedef {import('./host.js').Lang} Lang */

export const RULES = /** @type {const} */ (['kings', 'rooks', 'walls']);
export const MAX_SIDE = 128;
export const MAX_K = MAX_SIDE * MAX_SIDE;
const DEFAULT_SIDE = 8;
const MOST_QUOTED = 40;

/** A setting with a value that it cannot take. It reads like the engine's errors. */
class SettingError extends Error {
  name = 'RookeryError';
  code = 'bad-input';
  reason = 'bad-setting';

  /** @param {{ name: string, value: string, allowed: string }} details */
  constructor(details) {
    super(strings.en.badSetting(details));
    this.details = details;
  }

  /** @param {Lang} lang */
  messageIn(lang) {
    return strings[lang].badSetting(this.details);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} allowed
 * @returns {never}
 */
export function refuse(name, value, allowed) {
  throw new SettingError({ name, value: String(value).slice(0, MOST_QUOTED), allowed });
}

/**
 * @template {string} T
 * @param {string} name
 * @param {unknown} value
 * @param {readonly T[]} choices
 * @returns {T}
 */
export function oneOf(name, value, choices) {
  const word = String(value).trim().toLowerCase();
  return choices.find((choice) => choice === word) ?? refuse(name, value, choices.join(', '));
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(name, value, least, most) {
  const number = /^\s*\d+\s*$/.test(String(value)) ? Number(value) : NaN;
  if (number >= least && number <= most) return number;
  return refuse(
    name,
    value,
    most === least + 1 ? `${least}, ${most}` : `${least}, ${least + 1}, …, ${most}`,
  );
}

/**
 * A board of squares only.
 * @param {number} rows
 * @param {number} columns
 */
export function openBoard(rows, columns) {
  return { rows, columns, cells: new Uint8Array(rows * columns).fill(SQUARE) };
}

/**
 * The position in an element's `rule`, `board`, `size` and `k`. An empty attribute counts as absent.
 * @param {Element} element
 * @returns {{ board: import('./picture.js').Board, rule: (typeof RULES)[number], k: number | null }}
 */
export function readPosition(element) {
  const [rule, text, size, k] = ['rule', 'board', 'size', 'k'].map((name) =>
    element.getAttribute(name),
  );
  const side = wholeNumber('size', size || DEFAULT_SIDE, 1, MAX_SIDE);
  return {
    board: text ? parseBoard(text) : openBoard(side, side),
    rule: oneOf('rule', rule || 'rooks', RULES),
    k: k ? wholeNumber('k', k, 0, MAX_K) : null,
  };
}

/**
 * What to tell the reader about a failure.
 * @param {any} error
 * @param {Lang} lang
 * @returns {string}
 */
export const messageOf = (error, lang) => error.messageIn?.(lang) ?? String(error.message ?? error);
