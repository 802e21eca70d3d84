// dist/site/ on a static host of the test's own, under a path.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browsers.js';
import { expect, test as base, War } from './fixtures.ts';

const PATH = '/games/war/';
const TYPES = {
  html: 'text/html',
  js: 'text/javascript',
  json: 'application/json',
  png: 'image/png',
};

const hash = (file) => createHash('sha256').update(file).digest('base64');

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  host: async ({}, use) => {
    const files = new Map(
      readdirSync('dist/site').map((name) => [name, readFileSync(`dist/site/${name}`)]),
    );
    const server = createServer(({ url }, response) => {
      if (`${url}/` === PATH) return response.writeHead(301, { location: PATH }).end();
      const name = url.replace(/\?.*/, '').replace(PATH, '') || 'index.html';
      // Like many hosts, it drops "index.html" from an address, and lets everything be cached.
      if (url.includes('index.html'))
        return response.writeHead(308, { location: url.replace('index.html', '') }).end();
      const headers = {
        'content-type': TYPES[name.split('.')[1]] ?? 'text/plain',
        'cache-control': 'max-age=3600',
      };
      response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const change = (name, from, to) => files.set(name, String(files.get(name)).replace(from, to));
    const stop = () => server.close().closeAllConnections();
    await use({
      address: `http://127.0.0.1:${server.address().port}${PATH}`,
      files,
      stop,
      release() {
        const first = hash(files.get('index.html'));
        change('index.html', '<body>', '<body id="second">');
        change('sw.js', first, hash(files.get('index.html')));
        change('sw.js', /RELEASE = '\w+'/, "RELEASE = 'second'");
      },
    });
    stop();
  },
});

/** Opens the site, and waits until it has been kept. */
async function visit(page, { address }, link = '') {
  await page.goto(address + link);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
  return new War(page);
}

/** Has the browser look for a new release, and answers how far that got. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === 'installing') await new Promise((done) => (worker.onstatechange = done));
    return !worker || worker.state === 'redundant' ? 'refused' : 'installed';
  });
}

test('after one visit it plays with the server gone @chromium', async ({ page, host }) => {
  const war = await visit(page, host);
  host.stop();
  await page.goto(`${host.address}?from=home#p1=K&p2=2`);
  await war.deal(null);
  await war.flip();
  await expect(war.heading('Ada wins')).toBeVisible();
});

test('Chromium finds no reason not to install it @chromium @more', async ({ host }, {
  outputDir,
}) => {
  // Neither a private window nor the headless shell can install anything.
  const context = await chromium.launchPersistentContext(outputDir, {
    executablePath: findChromium({ whole: true }),
  });
  const page = await context.newPage();
  await visit(page, host);
  const devTools = await context.newCDPSession(page);
  const errors = async () =>
    (await devTools.send('Page.getInstallabilityErrors')).installabilityErrors;
  expect(await errors()).toEqual([]);
  await page.evaluate(() => document.querySelector('link[rel=manifest]').remove());
  await expect.poll(errors).not.toEqual([]);
  await context.close();
});

test('after one visit a whole game and the Lab work with the server gone, and no other host is asked @chromium @more', async ({
  page,
  context,
  host,
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  const war = await visit(page, host);
  host.stop();
  await page.goto('about:blank');
  await page.goto(`${host.address}?from=home#deal=12345`);
  await war.deal(null);
  for (let flip = 0; flip < 36; flip++) await page.keyboard.press('Space');
  await expect(war.heading('Ada wins')).toBeVisible();
  await war.press('Lab');
  await expect(war.status).toContainText('Played deals');
  const hosts = asked.filter((url) => url.startsWith('http')).map((url) => new URL(url).host);
  expect([...new Set(hosts)]).toEqual([new URL(host.address).host]);
});

test('a new release waits for the next deal, and keeps every save @chromium @more', async ({
  page,
  host,
}) => {
  const war = await visit(page, host, '#deal=12345');
  await page.evaluate(() => caches.open('theirs').then(() => {}));
  await war.deal(null);
  await war.flip();
  host.release();
  await war.reload();
  const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await war.reload();
  await war.press('Skip to end');
  await expect(war.heading('Ada wins')).toBeVisible();
  await expect(page.locator('#second')).toHaveCount(0);

  await war.press('New game');
  await war.field('Player 2 name').clear();
  await page.keyboard.type('Grace', { delay: 200 });
  await expect(war.field('Player 2 name')).toHaveValue('Grace');
  await expect(page.locator('#second')).toHaveCount(0);

  await war.press('Deal');
  await expect(page.locator('#second main')).toBeVisible();
  await war.expectHeld(26, 26);
  await war.press('Records');
  await expect(war.dialog.getByRole('listitem')).toHaveText(['Ada', 'Grace', 'Ada 1', 'Grace 0']);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    'theirs',
    `war ${host.address} second`,
  ]);
});

for (const [fault, spoil] of Object.entries({
  'half uploaded': (page) => page.slice(0, page.length / 2),
  'a maintenance page': () => '<h1>Back soon</h1>',
  'still the old one': (page) => page.replace(' id="second"', ''),
})) {
  test(`a release is refused while its page is ${fault} @chromium @more`, async ({
    page,
    host,
  }) => {
    const war = await visit(page, host);
    host.release();
    const whole = host.files.get('index.html');
    host.files.set('index.html', spoil(whole));
    expect(await lookForRelease(page)).toBe('refused');
    await war.reload();
    expect(await lookForRelease(page)).toBe('refused');

    host.files.set('index.html', whole);
    await expect.poll(() => lookForRelease(page)).toBe('installed');
    await war.deal(null);
    await expect(page.locator('#second main')).toBeVisible();
  });
}

test('a cache that was deleted fills again @chromium @more', async ({ page, host }) => {
  const war = await visit(page, host);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await war.reload();
  await expect
    .poll(() => page.evaluate(async () => !!(await caches.match('index.html'))))
    .toBe(true);
  host.stop();
  await page.goto(`${host.address}?from=home`);
  await expect(war.button('Deal')).toBeVisible();
});

test('with the server gone, the address opens without its last slash @chromium @more', async ({
  page,
  host,
}) => {
  const war = await visit(page, host);
  host.stop();
  await page.goto('about:blank');
  await page.goto(`${host.address.slice(0, -1)}#deal=7`);
  await expect(war.button('Deal')).toBeVisible();
  await expect(page.getByText('Deal 7')).toBeVisible();
});

test('the icon is named in the language of the page @chromium @more', async ({
  page,
  context,
  host,
}) => {
  const war = await visit(page, host);
  host.stop();
  const devTools = await context.newCDPSession(page);
  await war.press('Settings');
  const language = page.getByRole('combobox').filter({ hasText: 'Deutsch' });
  for (const [label, name] of Object.entries({
    Français: 'Bataille',
    Español: 'Guerra',
    Deutsch: 'Krieg',
    English: 'War',
  })) {
    await language.selectOption({ label });
    const { data } = await devTools.send('Page.getAppManifest');
    expect(JSON.parse(data)).toMatchObject({ name, short_name: name, start_url: './' });
    await expect(page.locator('[name=apple-mobile-web-app-title]')).toHaveAttribute(
      'content',
      name,
    );
  }
});

test('the site plays from disk too, with no worker and no error @more', async ({ war }) => {
  await war.open('#p1=K&p2=2', 'dist/site/index.html');
  await war.deal(null);
  await war.flip();
  await expect(war.heading('Ada wins')).toBeVisible();
});

test('the whole site fits its budget @chromium', () => {
  // iOS takes this icon in place of the other two.
  const sizes = readdirSync('dist/site')
    .filter((name) => name !== 'icon-180.png')
    .map((name) => gzipSync(readFileSync(`dist/site/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(350_000);
});
