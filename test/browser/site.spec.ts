// dist/site/, installed and updated.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browsers.js';
import { expect, War } from './fixtures.ts';
import { holdBack, siteFiles, test, visit } from './host.ts';

/** Has the page look for a new release, as when it comes into view, and answers how far that got. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const { serviceWorker } = navigator;
    serviceWorker.controller.postMessage('latest release');
    const { data } = await new Promise((hear) => serviceWorker.addEventListener('message', hear));
    const registration = await serviceWorker.register(`sw-${data}.js`);
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === 'installing') await new Promise((done) => (worker.onstatechange = done));
    return !worker || worker.state === 'redundant' ? 'refused' : 'installed';
  });
}

const HOSTS = {
  'adds a comment and a script to each page': (page) =>
    page.replace(
      '</body>',
      `<!-- ${Math.random()} --><script>count()</script><script src="count.js"></script></body>`,
    ),
  'minifies each page': (page) =>
    page
      .replace(/<!--.*?-->/gs, '')
      .replace(/\s+/g, ' ')
      .replace(/="([\w.-]+)"/g, '=$1')
      .replace(/<\/(body|html)>/g, ''),
};

for (const [habit, changePage] of Object.entries(HOSTS))
  test(`from a host that ${habit}, what was never opened works offline @chromium`, async ({
    page,
    host,
  }) => {
    host.changePage = changePage;
    const war = await visit(page, host);
    host.stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(`${host.address}?from=home`);
    await war.press('Lab');
    await expect(war.status).toContainText('Played deals');
    await war.press('Close Lab');
    await war.press('Settings');
    await page.getByRole('combobox').filter({ hasText: 'Deutsch' }).selectOption('Deutsch');
    await expect(page).toHaveTitle('Krieg');
  });

test('Install is offered only once the game works offline @chromium @more', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, {
      standalone: { value: false },
      maxTouchPoints: { value: 5 },
    });
  });
  const send = holdBack(host, 'manifest-de.json');
  await page.goto(host.address);
  const war = new War(page);
  await war.press('Menu');
  await expect(war.button('Records')).toBeVisible();
  await expect(war.button('Install')).toHaveCount(0);
  send();
  await expect(war.button('Install')).toBeVisible();
});

test('an upload that leaves a worker empty takes nothing away @chromium @more', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host);
  host.release();
  for (const name of ['sw-second.js', 'sw.js']) {
    host.files.set(name, '');
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().catch(() => {}));
    expect(await lookForRelease(page)).toBe('refused');
  }
  await page.close();
  host.stop();
  const later = await context.newPage();
  await later.goto(`${host.address}?from=home`);
  await expect(new War(later).button('Deal')).toBeVisible();
});

test('a copy that was installed under sw.js moves to its own worker @chromium @more', async ({
  page,
  host,
}) => {
  host.changePage = (page) => page.replace('data-release', 'data-old');
  await page.goto(host.address);
  host.changePage = (page) => page;
  await page.evaluate(() =>
    navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready),
  );
  const war = await visit(page, host, '?again');
  await page.evaluate(() => (window.isSamePage = true));
  await war.deal(null);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller.scriptURL))
    .toContain(host.firstRelease);
  await war.flip();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('a page of the release before still gets its own parts, and older ones are deleted @chromium @more', async ({
  page,
  host,
}) => {
  const war = await visit(page, host);
  await war.deal(null);
  const part = `${host.address}parts/only-in-the-first.js`;
  await page.evaluate(async (part) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(part, new Response('', { headers: { 'content-type': 'text/javascript' } }));
  }, part);
  const answers = [];
  for (const release of ['second', 'third']) {
    host.release(release);
    await war.reload();
    await expect(page.locator(`#${release} main`)).toBeVisible();
    answers.push(
      await page.addScriptTag({ url: part }).then(
        () => 'kept',
        () => 'gone',
      ),
    );
  }
  expect(answers).toEqual(['kept', 'gone']);
});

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
    `war ${host.address} ${host.firstRelease}`,
    'theirs',
    `war ${host.address} second`,
  ]);
});

for (const [fault, spoil] of Object.entries({
  'half uploaded': (page) => page.slice(0, page.length / 2),
  'a maintenance page': () => '<h1>Back soon</h1>',
  'still the old one': () => siteFiles().get('index.html'),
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
    await expect(page).toHaveTitle(name);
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
  const sizes = [...siteFiles()]
    .filter(([name]) => name !== 'icon-180.png')
    .map(([, file]) => gzipSync(file).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(350_000);
});

test('the QR code does not move the box as deal text is typed @chromium @more', async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 1000, height: 1200 });
  const war = await visit(page, host);
  await war.press('Teachers');
  const tops = new Set();
  for (const text of ['', 'K', 'K / 2', 'K / 2 x']) {
    await war.field('Deal text').fill(text);
    tops.add((await war.field('Deal text').boundingBox()).y);
  }
  expect(tops.size).toBe(1);
});
