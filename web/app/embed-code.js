/** The HTML that puts a position in someone else's page. */
import { writeLink } from './link.js';

/** @typedef {import('./link.js').Options & { board: string }} Options */

/** @param {unknown} value */
const escaped = (value) =>
  String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** @param {import('./link.js').Options} attributes */
function written(attributes) {
  return Object.entries(attributes)
    .filter(([, value]) => (value ?? false) !== false)
    .map(([name, value]) => (value === true ? name : `${name}="${escaped(value)}"`))
    .join(' ');
}

/** @param {Options} options */
export const tagCode = (options) =>
  `<script src="rookery.js"></script>\n<rookery-board ${written(options)}></rookery-board>`;

/**
 * @param {Options} options
 * @param {{ page: string, title: string, height: number }} frame `page` is embed.html's address.
 */
export function iframeCode(options, { page, title, height }) {
  const src = page + writeLink(options);
  const attributes = { src, title, width: '100%', height, frameborder: 0, loading: 'lazy' };
  return `<iframe ${written(attributes)}></iframe>`;
}

/**
 * Whether readers elsewhere could load pages from an address.
 * @param {URL | Location} url
 */
export const isPublic = ({ protocol, hostname }) =>
  protocol.startsWith('http') && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
