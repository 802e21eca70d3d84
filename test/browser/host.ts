// dist/site/ on a static host of the test's own, under a path.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test as base, War } from './fixtures.ts';

const PATH = '/games/war/';
const TYPES = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  json: 'application/json',
  png: 'image/png',
};

/** The site's files, by name. */
export function siteFiles() {
  const names = readdirSync('dist/site', { recursive: true }).filter((name) => name.includes('.'));
  return new Map(names.map((name) => [name.replace('\\', '/'), readFileSync(`dist/site/${name}`)]));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  host: async ({}, use) => {
    const files = siteFiles();
    const server = createServer(async ({ url }, response) => {
      if (`${url}/` === PATH) return response.writeHead(301, { location: PATH }).end();
      const name = url.replace(/\?.*/, '').replace(PATH, '') || 'index.html';
      // Like many hosts, it drops "index.html" from an address, and lets everything be cached.
      if (url.includes('index.html'))
        return response.writeHead(308, { location: url.replace('index.html', '') }).end();
      await host.beforeSending(name);
      if (!files.has(name)) return response.writeHead(404).end();
      const headers = {
        'content-type': TYPES[name.split('.')[1]],
        'cache-control': 'max-age=3600',
      };
      const file = files.get(name);
      response
        .writeHead(200, headers)
        .end(name === 'index.html' ? host.changePage(String(file)) : file);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');

    const host = {
      address: `http://127.0.0.1:${server.address().port}${PATH}`,
      files,
      firstRelease: /RELEASE = '(\w+)'/.exec(files.get('sw.js'))[1],
      changePage: (page) => page,
      beforeSending: () => {},
      stop: () => server.close().closeAllConnections(),
      /** Replaces the site with a release that has another page. */
      release(name = 'second') {
        const [first] = /(?<=RELEASE = ')\w+/.exec(files.get('sw.js'));
        const renamed = (file) => String(files.get(file)).replaceAll(first, name);
        const worker = renamed('sw.js');
        files.set(
          'index.html',
          renamed('index.html').replace(/<body[^>]*>/, `<body id="${name}">`),
        );
        files.delete(`sw-${first}.js`);
        files.set('sw.js', worker).set(`sw-${name}.js`, worker);
      },
    };
    await use(host);
    host.stop();
  },
});

/** Opens the site, and waits until it has been kept. */
export async function visit(page, { address }, link = '') {
  await page.goto(address + link);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
  return new War(page);
}

/** Holds back the file whose name starts so, and returns a function that sends it. */
export function holdBack(host, start) {
  let send;
  const sent = new Promise((resolve) => (send = resolve));
  host.beforeSending = (name) => name.startsWith(start) && sent;
  return send;
}
