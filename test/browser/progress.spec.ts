import { readFileSync } from 'node:fs';
import { fileWith, fullestWork, workOf } from '../support/answers.ts';
import { violations } from './axe.ts';
import { expect, SIZES, test } from './fixtures.ts';

async function downloaded(war, button) {
  const [file] = await Promise.all([war.page.waitForEvent('download'), war.press(button)]);
  return readFileSync(await file.path(), 'utf8');
}

async function openProgress(war, answers) {
  await war.open();
  await war.within('Export or import', async () => {
    const buffer = Buffer.from(fileWith(answers, await downloaded(war, 'Export')));
    await war.dialog
      .locator('input')
      .setInputFiles({ name: 'war.json', mimeType: 'application/json', buffer });
    await expect(war.dialog).toContainText('Imported.');
  });
  await war.press('Progress');
}

const NAME = 'Maximiliane Wilhelmina';

for (const [grids, games] of [
  ['seven', [0, 1, 2, 3, 4, 5, 6]],
  ['four', [1, 1, 1, 3, 3, 3]],
]) {
  test(`a child's page with ${grids} full grids prints on one page @chromium @more`, async ({
    war,
    page,
  }) => {
    const work = fullestWork(NAME);
    await openProgress(
      war,
      games.map((game) => work[game]),
    );
    await war.press(NAME);
    await war.expectOnePage();
    await page.emulateMedia({ media: 'print' });
    await expect(war.heading(NAME)).toBeVisible();
    await expect(page.getByRole('table')).toHaveCount(grids === 'four' ? 4 : 7);
  });
}

test('axe finds nothing in Progress @chromium @more', async ({ war, page }) => {
  await page.setViewportSize(SIZES[0]);
  const [sums] = fullestWork(NAME);
  await openProgress(war, [{ ...sums, answers: sums.answers.slice(0, 6) }]);
  expect(await violations(war)).toEqual([]);
  await war.press(NAME);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(war)).toEqual([]);
  }
});

test.describe('in a German browser that shows the page in English', () => {
  test.use({ locale: 'de-DE', timezoneId: 'Pacific/Auckland' });
  test('the CSV has semicolons and the local date @chromium @more', async ({ war, page }) => {
    await war.open();
    for (const name of ['Menü', 'Einstellungen']) await war.click(war.button(name));
    await page.getByRole('combobox', { name: 'Sprache' }).selectOption({ label: 'English' });
    await expect.poll(async () => JSON.stringify(await war.stored())).toContain('"en"');
    await openProgress(war, [workOf('Ada', [['product', 1, 1, 999]], Date.UTC(2027, 0, 7, 20))]);
    expect(await downloaded(war, 'Download CSV')).toMatch(
      /^\uFEFFname;date;fact;answer;right;seconds\r\nAda;2027-01-08;1 × 1;999;no;\r\n/,
    );
  });
});

test('Print all gives each child one page @chromium @more', async ({ war, page }) => {
  const games = ['Ada', 'Bo', 'Cy'].flatMap((name) => fullestWork(name).slice(0, name.length));
  await openProgress(war, games);
  await war.press('Print all');
  expect(await page.evaluate(() => window.prints)).toBe(1);
  await war.expectPages(3);
});

test('the grid of negative numbers can be read on a phone @chromium @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await openProgress(war, [fullestWork(NAME)[1]]);
  await war.press(NAME);
  const size = await page
    .locator('.fact-grid th')
    .last()
    .evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize));
  expect(size).toBeGreaterThan(11);
  expect(
    await page.locator('.cover').evaluate((cover) => cover.scrollWidth - cover.clientWidth),
  ).toBe(0);
});
