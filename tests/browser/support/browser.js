/** Chromium and the built site, for the tests of one file. */
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { serve } from '../../../web/scripts/serve.js';
import { SITE } from '../../../web/scripts/shell.js';
import { launchChromium } from './chromium.js';

/** An author's page that loads the script and holds `body`. */
export function hostPage(
  body,
  { script = 'rookery.js', head = '<link rel="icon" href="data:,">' } = {},
) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>A lesson</title>
    <meta name="viewport" content="width=device-width">${head}
    <script src="${script}"></script><main><h1>A lesson</h1>${body}</main></html>`;
}

export function useBrowser() {
  let browser, server;
  before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(SITE)]);
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  return {
    get url() {
      return server.url;
    },

    /** A blank page that closes with the test `t`, and fails it on an uncaught error. */
    async blank(t, options) {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      context.setDefaultTimeout(20_000);
      const errors = [];
      context.on('weberror', (event) => errors.push(event.error()));
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      return context.newPage();
    },

    /** A page of the site, or any address. */
    async open(t, path, options) {
      const page = await this.blank(t, options);
      await page.goto(new URL(path, server.url).href);
      return page;
    },

    /** An author's page that holds `body`. */
    async embed(t, body, options) {
      const page = await this.blank(t, options);
      const url = `${server.url}host.html`;
      await page.route(url, (route) =>
        route.fulfill({ contentType: 'text/html', body: hostPage(body) }),
      );
      await page.goto(url);
      return page;
    },
  };
}
