import { cpSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { copyOf, otherSpecs } from './copies.ts';
import { address, expect, portableSpecs, test } from './fixtures.ts';

test('the single file plays alone in a folder, with its font and its icon', async ({ war, page }, {
  outputDir,
}) => {
  cpSync('dist/war.html', `${outputDir}/war.html`);
  await war.open('#p1=K&p2=2', `${outputDir}/war.html`);
  await war.deal(null);
  await war.flip();
  await expect(war.heading('Ada wins')).toHaveCSS('font-family', /Fraunces/);

  const [type, data] = (await page.locator('link[rel=icon]').getAttribute('href')).split(',');
  expect(type).toBe('data:image/png;base64');
  const icon = PNG.sync.read(Buffer.from(data, 'base64'));
  const middle = (32 * icon.width + 32) * 4;
  expect([icon.width, icon.data.toString('hex', middle, middle + 3)]).toEqual([64, 'f6c65b']);
});

test.describe('in French', () => {
  test.use({ locale: 'fr' });

  test('the single file is all ASCII, and keeps its accents', async ({ war, page }) => {
    expect(readFileSync('dist/war.html', 'utf8').match(/\P{ASCII}/gu)).toBeNull();
    const texts = [];
    for (const file of ['index.html', 'dist/war.html']) {
      await war.open('', file);
      texts.push(await page.locator('main').ariaSnapshot());
    }
    expect(texts[0]).toMatch(/\P{ASCII}/u);
    expect(texts[1]).toBe(texts[0]);
  });
});

test("each page's policy blocks an inline script", async ({ page }) => {
  for (const file of ['index.html', 'dist/war.html']) {
    await page.goto(address(file));
    const ran = await page.evaluate(() => {
      const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
      document.body.append(script);
      return 'ran' in window;
    });
    expect(ran, file).toBe(false);
  }
});

test('what the first screen needs fits its limit @chromium', async ({ war, page }) => {
  const loaded = [];
  page.on('request', (request) => request.url().startsWith('file:') && loaded.push(request.url()));
  // With no frame drawn the page is never idle, so it loads only what it must.
  await page.addInitScript(() => (window.requestAnimationFrame = () => {}));
  await war.open();
  const files = loaded.map((url) => readFileSync(new URL(url)));
  expect(files).toHaveLength(4);
  expect(Buffer.concat(files).length).toBeLessThanOrEqual(450_000);
});

test('each page says what to run until it is built', async ({ page }) => {
  for (const file of ['index.html', 'tests.html']) {
    await page.goto(address(copyOf(file)));
    await page.getByText('npm start').click();
    expect(await page.evaluate(() => String(getSelection()).trim())).toBe('npm start');
    await page.goto(address(file));
    await expect(page.getByText('npm start')).toBeHidden();
  }
});

test('a browser that is too old gets one sentence, and no table @more', async ({ page }) => {
  const sentence = page.getByText('War needs a newer browser');
  await page.goto(address('dist/war.html'));
  await expect(sentence).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await expect(sentence).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('each bundle carries the notices of what is in it @chromium', () => {
  const [game, specs] = ['war.html', 'specs.js'].map((file) =>
    readFileSync(`dist/${file}`, 'utf8'),
  );
  for (const name of ['lit-html', 'valibot', 'idb', '@letele/playing-cards']) {
    for (const text of [game, specs]) expect(text.includes(`== ${name} (`), name).toBe(true);
  }
  expect(/SIL OPEN FONT LICENSE Version 1.1/.test(game)).toBe(true);
  expect(/== fast-check \(MIT\)\s+MIT License/.test(specs)).toBe(true);
});

test('tests.html passes as many specs as Vitest has for it @more', async ({ war, page }) => {
  test.slow();
  await page.addInitScript(() => (window.realDatabases = indexedDB.databases.bind(indexedDB)));
  await war.open('', 'tests.html');
  await expect(page.locator('.summary')).toHaveText(/passed/, { timeout: 600_000 });
  expect(await page.locator('.failed').allTextContents()).toEqual([]);
  await expect(page.locator('.summary')).toHaveText(`${portableSpecs()} passed, 0 failed`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'The deck',
    'Dealing',
    'A turn',
    'War',
    'The controller',
    'Everything else',
  ]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await page.evaluate(() => window.realDatabases())).toEqual([]);
});

test('tests.html shows failures in red, with their reasons @more', async ({ page }) => {
  await page.goto(address(await otherSpecs('test/browser/failing/main.ts')));
  await expect(page.locator('.summary')).toHaveText('1 passed, 4 failed');
  await expect(page.locator('.failed')).toHaveText([
    /is <b>wrong<\/b>.*expected \[ 2 \] to deeply equal \[ 3 \]/s,
    /is not awaited.*expected 1 to be 2/s,
    /cannot set up/,
    /cannot import/,
  ]);
  await expect(page.locator('.failed').first()).toHaveCSS('color', 'rgb(179, 18, 31)');
});
