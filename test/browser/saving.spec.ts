// Saving, in the states that a real browser can get into.
import { readFileSync } from 'node:fs';
import { firefox } from '@playwright/test';
import { findFirefox } from '../../scripts/browsers.js';
import { address, expect, test, War } from './fixtures.ts';

const sample = (name) => JSON.parse(readFileSync(`test/released/${name}.json`, 'utf8'));

/** Runs in a page with no game in it, and holds the database open as a version 2 tab does. */
async function beOldTab(stores) {
  const request = indexedDB.open('war', 2);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.onversionchange = () => request.result.close();
}

test('version 2 opens whole beside an old tab', async ({ war, context }) => {
  const old = await context.newPage();
  // The game does not start in a browser that is too old.
  await old.addInitScript(() => (CSS.supports = () => false));
  await old.goto(address('index.html'));
  await old.evaluate(beOldTab, sample('database-2-war'));

  await war.open();
  await expect(war.piles).toHaveCount(3);
  await expect(war.status).toContainText('Zoë shows');
  await war.press('Records');
  await expect(war.dialog).toContainText('Wins in 4 games');
});

test("after the site's data is cleared, the next flip saves everything again @chromium @more", async ({
  war,
  page,
  context,
}) => {
  await war.deal('#deal=12345');
  await war.expectSaved(0);
  const before = await war.stored();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: 'file://', storageTypes: 'all' });
  // Just after a clearing, Chromium may never answer, and so it is asked again.
  const databases = () =>
    page.evaluate(() =>
      Promise.race([indexedDB.databases(), new Promise((giveUp) => setTimeout(giveUp, 1000))]),
    );
  await expect.poll(databases).toEqual([]);
  await war.flip();
  await expect.poll(databases).toEqual([expect.objectContaining({ name: 'war' })]);
  await war.expectSaved(1);
  expect((await war.stored())['settings/players']).toEqual(before['settings/players']);
  expect(before['settings/players'][0].name).toBe('Ada');
});

test('a reload during a large import keeps all of it or none @chromium @more', async ({
  war,
  page,
}) => {
  const file = sample('export-2-war');
  const results = Array.from({ length: 5000 }, (_, id) => ({ ...file.results[0], id: `r${id}` }));
  await war.open();
  await war.press('Export or import');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let count = 0;
    IDBObjectStore.prototype.put = function (...what) {
      if (++count === 700) location.reload();
      return put.apply(this, what);
    };
  });
  const reloaded = page.waitForEvent('load');
  const buffer = Buffer.from(JSON.stringify({ ...file, results }));
  await war.dialog
    .locator('input')
    .setInputFiles({ name: 'war.json', mimeType: 'text/plain', buffer });
  await reloaded;
  await war.press('Records');
  await expect(war.dialog).toContainText(/Wins in 5,000 games|No games yet/);
});

test('a page that is hidden leaves a note of what it could not save @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=12345');
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  await war.flip();
  await expect(war.alert).toContainText(/not being saved.*lost/);
  // A headless page is never hidden.
  const notes = await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    return Object.keys(localStorage);
  });
  expect(notes).toEqual([expect.stringMatching(/^war:unsaved:/)]);
  await Promise.all([page.waitForEvent('load'), war.press('Reload')]);
  await war.expectHeld(27, 25);
  await war.expectSaved(1);
});

test('Firefox with cookies blocked plays, and says that it is not saving', async ({
  browserName,
}) => {
  test.skip(browserName !== 'firefox');
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    firefoxUserPrefs: { 'network.cookie.cookieBehavior': 2, 'ui.prefersReducedMotion': 1 },
  });
  const war = new War(await browser.newPage());
  await war.deal('#deal=12345');
  await war.flip();
  await war.expectHeld(27, 25);
  await expect(war.alert).toContainText(/not being saved.*blocked/);
  await browser.close();
});
