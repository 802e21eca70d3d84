import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browsers.js';
import { VERSION } from '../../src/storage/current.ts';
import { DOUBLE_WAR, expect, test, War } from './fixtures.ts';

/** Leaves these in localStorage, as version 1 would have, and opens the game. */
async function openOver(war, items) {
  await war.open();
  await war.page.evaluate(
    (items) => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text)),
    items,
  );
  await war.reload();
}

const local = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const VERSION_1 = JSON.parse(readFileSync('test/released/local-storage-1.json', 'utf8'));

async function importFile(war, buffer) {
  await war.dialog
    .locator('input')
    .setInputFiles({ name: 'war.json', mimeType: 'text/plain', buffer });
}

test('a reload and a new tab come back mid-war with one card up', async ({ war, context }) => {
  await war.deal(DOUBLE_WAR);
  await war.flip();
  await war.piles.last().click();
  await war.reload();
  const reopened = new War(await context.newPage());
  await reopened.open();
  for (const each of [war, reopened]) {
    await each.expectHeld(8, 4);
    await expect(each.status).toHaveText('Grace shows a 9. Ada flips next.');
  }
});

test('names are remembered, and a link replaces nothing before Deal', async ({ war, page }) => {
  await war.deal('#deal=12345');
  await war.flip();
  await war.expectSaved(1);
  const before = await war.stored();
  await war.open('#deal=7&aces=low');
  await war.reload();
  await expect(war.field('Player 2 name')).toHaveValue('Grace');
  expect(await war.stored()).toEqual(before);
  await war.press('Deal');
  await expect(war.button('Cancel')).toBeFocused();
  await war.press('Cancel');
  await page.getByRole('button', { name: 'Continue game' }).click();
  await war.reload();
  await war.expectHeld(27, 25);
});

test('a game counts once, and the records can be cleared @more', async ({ war }) => {
  await war.deal('#deal=12345');
  for (const name of ['Skip to end', 'Undo', 'Skip to end']) await war.press(name);
  await war.reload();
  await war.press('Records');
  await expect(war.dialog.getByRole('listitem')).toHaveText(['Ada', 'Grace', 'Ada 1', 'Grace 0']);
  await war.press('Clear records');
  await expect(war.heading('Clear all records?')).toBeVisible();
  await war.press('Clear records');
  await expect(war.dialog).toContainText('No games yet');
});

test('the start form never shows before a saved game @more', async ({ war, page }) => {
  await war.deal('#deal=12345');
  await page.addInitScript(() => {
    const look = () => (window.sawForm ||= document.querySelector('form') !== null);
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await war.reload();
  await war.expectHeld(26, 26);
  expect(await page.evaluate(() => window.sawForm)).toBe(false);
});

test('a flip survives a reload in the same instant', async ({ war, page }) => {
  await war.deal('#deal=12345');
  for (const held of [27, 28, 29]) {
    const reloaded = page.waitForEvent('load');
    await war.button('Flip both').evaluate((button) => (button.click(), location.reload()));
    await reloaded;
    await war.expectHeld(held, 52 - held);
  }
});

test('a finished game and its result survive a killed browser @chromium @more', async ({
  browserName,
}, { outputDir }) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(`${outputDir}/${browserName}`, {
      executablePath: findChromium(),
    });
    return { context, war: new War(await context.newPage()) };
  };
  const killed = await launch();
  await killed.war.deal('#deal=12345');
  await killed.war.press('Skip to end');
  await killed.war.expectSaved(30);
  const devTools = await killed.context.browser().newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const gone = killed.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await gone;

  const { context, war } = await launch();
  await war.open();
  await expect(war.heading('Ada wins')).toBeVisible();
  await war.press('Records');
  await expect(war.dialog).toContainText('1 game');
  await context.close();
});

test("version 1's storage opens whole, and moves to the database @more", async ({ war }) => {
  await openOver(war, VERSION_1);
  await war.expectHeld(22, 17);
  await expect
    .poll(async () => Object.keys(await local(war)))
    .toEqual(['war:damaged:result:torn:1']);
  await war.reload();
  await war.expectHeld(22, 17);
  await war.press('Records');
  await expect(war.dialog.getByRole('list', { name: 'Wins' })).toHaveCount(4);
});

test('with no IndexedDB it opens too, and is left as it is @more', async ({ war, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await openOver(war, VERSION_1);
  await war.expectHeld(22, 17);
  await war.press('Stop here: most cards wins');
  await expect(war.alert).toContainText(/not being saved.*blocked/);
  await war.reload();
  await expect(war.page.getByRole('heading', { name: / wins$/ })).toBeVisible();
  expect(await local(war)).toMatchObject(VERSION_1);
});

test('damaged data is set aside @more', async ({ war }) => {
  await openOver(war, { 'war:game': '{"version":1,"id"' });
  await expect(war.alert).toContainText('set it aside');
  await war.deal(null);
  await war.expectSaved(0);
  expect(Object.values(await war.stored())).toContainEqual({
    where: 'war:game',
    text: '{"version":1,"id"',
  });
});

test('a newer version takes the database over, and is left untouched @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=12345');
  await war.expectSaved(0);
  const before = await war.stored();
  await page.evaluate(
    (newer) =>
      new Promise((resolve) => (indexedDB.open('war', newer).onsuccess = resolve)).then(() => {}),
    VERSION + 1,
  );
  await war.press('Skip to end');
  await expect(war.alert).toContainText(/not being saved.*newer version/);
  await war.reload();
  await expect(war.alert).toContainText(/not being saved.*newer version/);
  expect([await war.stored(), await local(war)]).toEqual([before, {}]);
});

test('with all storage blocked the game plays on @more', async ({ war, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await war.deal('#deal=12345');
  await war.flip();
  await war.expectHeld(27, 25);
  await expect(war.alert).toContainText(/not being saved.*blocked/);
});

test('with its quota full a win is not half saved, and arrives once there is room @chromium @more', async ({
  war,
  page,
  context,
}) => {
  const devTools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: 'file://', quotaSize });
  await war.open('#deal=12345');
  await setQuota(1);
  await war.deal(null);
  await war.press('Skip to end');
  await expect(war.alert).toContainText(/not being saved.*full/);
  await war.reload();
  await expect(war.heading('Ada wins')).toBeVisible();
  expect(await war.stored()).toEqual({});

  await setQuota(undefined);
  await expect(war.alert).toBeHidden();
  await war.expectSaved(30);
  expect(Object.values(await war.stored())).toContainEqual(
    expect.objectContaining({ result: 'p1' }),
  );
});

test('persistent storage is asked for, but not where that would prompt @more', async ({
  war,
  page,
  browserName,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'storage', {
      value: { persist: async () => (window.asked = true) },
    }),
  );
  await war.deal();
  expect(await page.evaluate(() => 'asked' in window)).toBe(browserName !== 'firefox');
});

test('the computer flips when the other tab is closed @chromium @more', async ({
  war,
  page,
  context,
}) => {
  await war.stopClock();
  await war.open();
  const other = new War(await context.newPage());
  await other.open('#deal=12345');

  await other.field('Play against the computer').check();
  await other.deal(null, ['Ada']);
  await other.piles.first().click();
  await war.expectHeld(25, 26);
  await other.page.close();
  await page.clock.runFor(3200);
  await war.expectHeld(27, 25);
});

test('two tabs show one game, and only the last used autoplays', async ({ war, page, context }) => {
  await war.stopClock();
  const other = new War(await context.newPage());
  await other.open();
  await war.deal('#deal=12345');
  await war.press('Autoplay');
  await other.expectHeld(27, 25);
  await other.flip();
  await expect(war.button('Autoplay')).toHaveAttribute('aria-pressed', 'false');
  await page.clock.runFor(60_000);
  await war.expectHeld(28, 24);

  await other.press('Skip to end');
  await war.click(war.button('Rematch'));
  await war.press('Skip to end');
  await other.press('Records');
  await expect(other.dialog).toContainText('2 games');
});

// Playwright does not see Firefox's downloads.
test('an export opens in an empty browser, and a bad file changes nothing @chromium @more', async ({
  war,
  page,
  browser,
}) => {
  await war.deal('#deal=12345');
  for (const name of ['Skip to end', 'Undo', 'Export or import']) await war.press(name);
  const [download] = await Promise.all([page.waitForEvent('download'), war.press('Export')]);
  const file = readFileSync(await download.path());

  await war.expectSaved(0);
  const before = await war.stored();
  await importFile(war, file.subarray(0, 200));
  await expect(war.alert).toContainText('cut short');
  await importFile(war, readFileSync('docs/table.jpg'));
  await expect(war.alert).toContainText('This is not a War export file');
  expect(await war.stored()).toEqual(before);

  const empty = new War(await browser.newPage());
  await empty.open();
  await empty.press('Export or import');
  await importFile(empty, file);
  await expect(empty.page.getByText('Imported.')).toBeVisible();
  await empty.press('Use its game and settings');
  await empty.expectHeld(26, 26);
  await empty.expectSaved(0);
  const shared = (stored) =>
    JSON.parse(JSON.stringify({ ...stored, device: undefined }).replaceAll(',"here":true', ''));
  expect(shared(await empty.stored())).toMatchObject(shared(before));
  await empty.page.close();
});
