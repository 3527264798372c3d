/** The entry of rookery.js: the elements, and the functions as the global `Rookery`. */

// The module goes first. In the middle, it would part code that gzip could match, at a cost of 6 kB.
import '../dist/rookery.wasm?packed';
import './element.js';

export * from './index.js';
