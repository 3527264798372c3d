import { defineGuest } from '../ui/guest.js';
import { CompareElement } from './compare.js';
import { DecompositionElement } from './decomposition/element.js';
import { StepsElement } from './steps/element.js';

/** Registers the teaching elements. Without a DOM it does nothing. */
export function defineExplain() {
  defineGuest('rookery-steps', StepsElement);
  defineGuest('rookery-decomposition', DecompositionElement);
  defineGuest('rookery-compare', CompareElement);
}
