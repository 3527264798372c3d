/**
 * The loader of rookery.html, which holds the site's files as JSON. It writes out the page that the
 * address names (`?learn`), and sends links between the files back to this one.
 */

/** @type {Record<string, string>} */
const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript' };

/** @type {Map<string, string>} */
const files = new Map(
  Object.entries(JSON.parse(document.getElementById('rookery-files')?.textContent ?? '{}')),
);
// This script is the end of the file, so the document so far is the file itself.
// eslint-disable-next-line no-restricted-properties
const ownText = `<!DOCTYPE html>${document.documentElement.outerHTML}`;

/** @param {string} name */
function blobUrl(name) {
  const type = `${TYPES[name.split('.')[1]]};charset=utf-8`;
  return URL.createObjectURL(new Blob([files.get(name) ?? ownText], { type }));
}

/** @param {Event} event */
function redirectLink(event) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const name = link?.getAttribute('href')?.split('#')[0] ?? '';
  if (!link || !(files.has(name) || name === 'rookery.html')) return;
  if (link.hasAttribute('download')) {
    link.download ||= name;
    link.href = blobUrl(name);
  } else {
    const query = name === 'index.html' ? '' : `?${name.replace('.html', '')}`;
    link.href = location.href.split(/[?#]/)[0] + query + link.hash;
  }
}

for (const type of ['click', 'auxclick', 'contextmenu']) addEventListener(type, redirectLink, true);

const page = files.get(`${location.search.slice(1)}.html`) ?? files.get('index.html') ?? '';
document.write(page.replace(/(?<=<script src="|<link rel="stylesheet" href=")[^"]+/g, blobUrl));
