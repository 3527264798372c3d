import { h, mathml } from './dom.js';
import { shortened } from './numbers.js';

/**
 * @param {bigint} coefficient
 * @param {number} power
 * @param {number} most
 */
function term(coefficient, power, most) {
  const x = mathml('mi', {}, 'x');
  return [
    (coefficient !== 1n || power === 0) && mathml('mn', {}, shortened(coefficient, most)),
    power === 1 && x,
    power > 1 && mathml('msup', {}, x, mathml('mn', {}, power)),
  ];
}

/**
 * A polynomial in MathML. Browsers do not break a formula across lines, so each term is its own.
 * @param {bigint[]} coefficients By power; none negative.
 * @param {{ name?: string, mark?: number, most?: number }} [options] `name` opens it with
 *   `name(x) =`; `mark` is a power to highlight; a coefficient past `most` digits is shortened.
 */
export function polynomialView(coefficients, { name, mark, most = 24 } = {}) {
  const operator = (/** @type {string} */ sign) => mathml('mo', { form: 'infix' }, sign);
  const bracket = (/** @type {string} */ sign) => mathml('mo', { stretchy: 'false' }, sign);
  const powers = [...coefficients.keys()].filter((power) => coefficients[power]);
  const terms = (powers.length ? powers : [0]).map((power, index) =>
    mathml(
      'math',
      {},
      index > 0 && operator('+'),
      mathml('mrow', { class: power === mark && 'marked' }, term(coefficients[power], power, most)),
    ),
  );
  const left = name && [mathml('mi', {}, name), bracket('('), mathml('mi', {}, 'x'), bracket(')')];
  return h('span', { class: 'polynomial' }, left && mathml('math', {}, left, operator('=')), terms);
}
