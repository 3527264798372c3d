/** Text as people paste it, read a line at a time. */
import { badInput, quote, tooLarge } from '../engine/error.js';

const MEGABYTES = 16;
export const MAX_TEXT = MEGABYTES * 2 ** 20;

/** K, R, X and O turn up in boards, so a row with a wrong symbol is never taken for a word. */
const HEADING = /\p{sc=Han}|[^\P{L}krxo]\p{L}{2}|\p{L}[^\P{L}krxo]\p{L}|\p{L}{2}[^\P{L}krxo]/iu;

/** @param {unknown} text */
export function checkText(text) {
  if (typeof text !== 'string') {
    throw badInput('bad-type', { name: 'text', type: 'string', value: quote(text) });
  }
  if (text.length > MAX_TEXT) throw tooLarge('text-size', { megabytes: MEGABYTES });
  return text;
}

/** A cursor over the lines that hold data. */
export class Lines {
  /** The number of the line last read, from 1. */
  number = 0;
  /** The lines that were skipped as headings end with this one. */
  heading = { text: '', line: 0 };
  #text;
  #start = 0;
  #begun = false;

  /** @param {unknown} text */
  constructor(text) {
    this.#text = checkText(text)
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .normalize('NFKC');
  }

  /** The next line that is neither blank nor a leading heading; '' once there is none. */
  next() {
    const text = this.#text;
    while (this.#start < text.length) {
      const found = text.indexOf('\n', this.#start);
      const end = found < 0 ? text.length : found;
      const line = text.slice(this.#start, end);
      this.#start = end + 1;
      this.number++;
      if (!line.trim()) continue;
      this.#begun ||= !HEADING.test(line);
      if (this.#begun) return line;
      this.heading = { text: line, line: this.number };
    }
    if (!this.#begun) throw badInput('empty');
    return '';
  }
}
