import assert from 'node:assert/strict';
import { RookeryError } from '../../../web/index.js';
import { draw, withHoles } from '../../bench/boards.mjs';

/** Seeded and quick. On a failure fast-check prints the seed and the input. */
export const RUNS = {
  seed: Number(process.env.SEED ?? 1321),
  numRuns: Number(process.env.RUNS ?? 300),
};

export const open = (n) => draw(n, () => true);

/** A count that takes far longer than any test waits for it. */
export const SLOW = [open(12), { rule: 'kings', method: 'backtrack' }];

/** A board that no method can count under any rule. */
export const HOPELESS = withHoles(100, 2500, 1);

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0n);

export const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);

export const choose = (n, k) => (k > n ? 0n : factorial(n) / factorial(k) / factorial(n - k));

/** Asserts that a call fails with a RookeryError whose messages are whole, and returns it. */
export async function refusal(call, code, message) {
  const error = await Promise.resolve()
    .then(call)
    .then(
      () => assert.fail(`${call} was not refused`),
      (thrown) => thrown,
    );
  assert.ok(error instanceof RookeryError, error);
  assert.equal(error.code, code, error.message);
  assert.match(error.message, message);
  assert.match(error.messageIn('zh'), /\p{sc=Han}/u);
  assert.ok(error.message.length < 300);
  return error;
}

export const badInput = (call, message) => refusal(call, 'bad-input', message);

export const tooLarge = (call, message) => refusal(call, 'too-large', message);

/** The ways in which a text is changed on its way to the clipboard. */
export const PASTES = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\t\n\n')}`,
  indentation: (text) => text.replace(/^/gm, '\t  '),
  'an indenting tab': (text) => text.replace(/^/gm, '\t'),
  'trailing blanks': (text) => text.replaceAll('\n', ' \t\n'),
  'no final newline': (text) => text.trimEnd(),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
  'full width': (text) =>
    text
      .replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))
      .replaceAll(' ', '\u3000'),
  'an English heading': (text) => `Sample Input:\n${text}`,
  'Chinese headings': (text) => `棋盘问题\n\n样例输入 1\n${text}`,
};
