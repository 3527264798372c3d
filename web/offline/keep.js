/** Asks the browser to keep the site for use with no network. */

async function keep() {
  const script = new URL('service-worker.js', location.href);
  const present = await navigator.serviceWorker.getRegistration();
  // A folder has one service worker. If another app's is here, it stays.
  const here = present?.scope === new URL('.', script).href;
  if (here && present.active && present.active.scriptURL !== script.href) return;
  addEventListener('click', downloadThroughWorker, true);
  await new Promise((done) => setTimeout(done, 300)); // The first count goes first.
  await navigator.serviceWorker.register(script);
}

/**
 * Chromium sends downloads past the service worker, so the file is fetched here instead.
 * @param {Event} event
 */
async function downloadThroughWorker(event) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.hasAttribute('download') || !link.protocol.startsWith('http')) return;
  event.preventDefault();
  const copy = document.createElement('a');
  copy.download = link.download || link.pathname.replace(/.*\//, '');
  copy.href = await fetch(link.href).then(
    async (response) => (response.ok ? URL.createObjectURL(await response.blob()) : link.href),
    () => link.href,
  );
  copy.click();
}

// Plain HTTP, file:// and sandboxes have no service workers, and the page works without one.
addEventListener('load', () => keep().catch(() => {}));
