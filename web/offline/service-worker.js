/**
 * Keeps one whole release of the site. A page comes from the network when there is one, and names
 * its scripts and styles with its release (`?v=`), so it never gets those of another.
 */

// The DOM's types have no service worker scope.
const worker = /** @type {any} */ (self);

/** @type {{ release: string, built: string[], copied: string[] }} set by the build */
const { release, built, copied } = worker.SITE;

const FOLDER = new URL('.', location.href).href;
const CACHE_PREFIX = `rookery ${FOLDER} `;
const CACHE = CACHE_PREFIX + release;
const NAMES = [...built, ...copied];

/** @param {string} name */
async function download(name) {
  const response = await fetch(`${name}?v=${release}`, { cache: 'no-cache' });
  const body = await response.blob();
  if (!response.ok || (built.includes(name) && !(await body.text()).includes(release))) {
    throw new Error(`${name} is not of release ${release}`);
  }
  // A new response, because one that was redirected may not answer a navigation.
  return new Response(body);
}

/** Fails while the host is half updated, and the browser tries again on a later visit. */
async function install() {
  const responses = await Promise.all(NAMES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(NAMES.map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The site's file at an address. Some hosts leave `.html` out.
 * @param {URL} url
 */
function nameAt({ origin, pathname }) {
  const path = origin + pathname === FOLDER ? `${FOLDER}index` : origin + pathname;
  return NAMES.find((name) => [path, `${path}.html`].includes(FOLDER + name));
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const kept = await caches.match(name, { cacheName: CACHE });
  const wanted = new URL(request.url).searchParams.get('v');
  if (kept && wanted === release) return kept;
  return fetch(request).catch(() => (kept && !wanted ? kept : Response.error()));
}

addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(dropOtherReleases()));
addEventListener('fetch', (/** @type {any} */ event) => {
  const name = event.request.method === 'GET' && nameAt(new URL(event.request.url));
  if (name) event.respondWith(answer(event.request, name));
});
