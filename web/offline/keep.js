/** Asks the browser to keep the site for use with no network. */

async function keep() {
  const script = new URL('service-worker.js', location.href);
  const present = await navigator.serviceWorker.getRegistration();
  // A folder has one service worker. If another app's is here, it stays.
  const here = present?.scope === new URL('.', script).href;
  if (here && present.active && present.active.scriptURL !== script.href) return;
  await navigator.serviceWorker.register(script);
}

// Plain HTTP, file:// and sandboxes have no service workers, and the page works without one.
addEventListener('load', () => keep().catch(() => {}));
