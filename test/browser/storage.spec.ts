import { readFileSync } from 'node:fs';
import { DOUBLE_WAR, expect, test, War } from './fixtures.ts';

async function store(war, key, text) {
  await war.open();
  await war.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  await war.page.reload();
}

async function importFile(war, buffer) {
  await war.dialog
    .locator('input')
    .setInputFiles({ name: 'war.json', mimeType: 'text/plain', buffer });
}

test('a reload and a new tab come back mid-war with one card up', async ({
  war,
  page,
  context,
}) => {
  await war.deal(DOUBLE_WAR);
  await war.flip();
  await war.piles.last().click();
  await page.reload();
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
  const before = await war.stored();
  await war.open('#deal=7&aces=low');
  await page.reload();
  await expect(war.field('Player 2 name')).toHaveValue('Grace');
  expect(await war.stored()).toEqual(before);
  await war.press('Deal');
  await expect(war.button('Cancel')).toBeFocused();
  await war.press('Cancel');
  await page.getByRole('button', { name: 'Continue game' }).click();
  await page.reload();
  await war.expectHeld(27, 25);
});

test('a game counts once, and the records can be cleared', async ({ war, page }) => {
  await war.deal('#deal=12345');
  for (const name of ['Skip to end', 'Undo', 'Skip to end']) await war.press(name);
  await page.reload();
  await war.press('Records');
  await expect(war.dialog.getByRole('row')).toHaveText(/Ada\s+1 – 0\s+1 game\s+Grace/);
  await war.press('Clear records');
  await expect(war.heading('Clear all records?')).toBeVisible();
  await war.press('Clear records');
  await expect(war.dialog).toContainText('No games yet');
});

test('damaged data is set aside', async ({ war }) => {
  await store(war, 'war:game', '{"version":1,"id"');
  await expect(war.alert).toContainText('set it aside');
  await war.deal(null);
  await war.expectHeld(26, 26);
  expect(await war.stored()).toMatchObject({ 'war:damaged:game:1': '{"version":1,"id"' });
});

test('data from a newer version is left untouched', async ({ war }) => {
  await store(war, 'war:game', '{"version":2}');
  await war.deal(null);
  await war.press('Skip to end');
  await expect(war.alert).toContainText(/not being saved.*newer version/);
  expect(await war.stored()).toEqual({ 'war:game': '{"version":2}' });
});

test('with storage blocked the game plays on', async ({ war, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await war.deal('#deal=12345');
  await war.flip();
  await war.expectHeld(27, 25);
  await expect(war.alert).toContainText(/not being saved.*blocked/);
});

test('with storage full the game plays on, and saves again when it can', async ({ war, page }) => {
  await war.open('#deal=12345');
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await war.deal(null);
  await expect(war.alert).toContainText(/not being saved.*full/);
  await page.evaluate(() => localStorage.clear());
  await war.flip();
  await expect(war.alert).toBeHidden();
  await page.reload();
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
  await war.press('Rematch');
  await war.press('Skip to end');
  await other.press('Records');
  await expect(other.dialog).toContainText('2 games');
});

// Playwright does not see Firefox's downloads.
test('an export opens in an empty browser, and a bad file changes nothing @chromium', async ({
  war,
  page,
}) => {
  await war.deal('#deal=12345');
  for (const name of ['Skip to end', 'Undo', 'Export or import']) await war.press(name);
  const [download] = await Promise.all([page.waitForEvent('download'), war.press('Export')]);
  const file = readFileSync(await download.path());

  const before = await war.stored();
  await importFile(war, file.subarray(0, 200));
  await expect(war.alert).toContainText('cut short');
  await importFile(war, Buffer.concat([file, Buffer.alloc(5_000_000, ' ')]));
  await expect(war.alert).toContainText('over 5 MB');
  expect(await war.stored()).toEqual(before);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await war.press('Export or import');
  await importFile(war, file);
  await war.expectTurn(29);
  const data = (stored) =>
    Object.keys(stored)
      .sort()
      .filter((key) => key !== 'war:last-used')
      .map((key) => JSON.parse(stored[key]));
  expect(data(await war.stored())).toEqual(data(before));
});
