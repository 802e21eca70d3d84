import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, War } from './fixtures.ts';

test('the odds are those of the position, whenever it comes up', async ({ war, page }) => {
  // test/released/odds.jsonl has these two positions.
  const expectOdds = (text) =>
    expect(page.getByRole('img', { name: `Chance to win: ${text}` })).toBeVisible();
  await war.deal('#deal=12345');
  await war.press('Odds');
  await expectOdds('Ada (28%), Grace (72%)');
  for (const name of ['Skip to end', 'History']) await war.press(name);
  await page.getByRole('slider').fill('21');
  await war.reload();
  await war.press('Undo');
  await expectOdds('Ada (77%), Grace (23%)');
});

test('the Lab compares two rule sets, and opens an endless deal @more', async ({ war, page }) => {
  await war.open();
  await war.press('Lab');
  await war.field('Number of games').fill('2000');
  await war.press('Does pick-up order matter?');
  await expect(war.status).toContainText('Played deals 1 to 2,000');
  await expect(page.getByRole('row', { name: /^Endless/ })).toHaveText(/0\.0%.*5\d\.\d%/s);
  await page.getByRole('button', { name: 'Play an endless one' }).click();
  await war.deal(null);
  await war.press('Skip to end');
  await expect(war.heading('This deal never ends')).toBeVisible();
});

test('a long run builds up and can be cancelled, from the single file @more', async ({
  war,
  page,
}, { outputDir }) => {
  cpSync('dist/war.html', `${outputDir}/war.html`);
  await war.open('', `${outputDir}/war.html`);
  await war.press('Lab');
  await expect(war.status).toContainText('Played');
  await war.field('Number of games').fill('100,000,000');
  await war.press('Run');
  await expect(page.getByRole('row', { name: /^Mean turns/ })).toContainText('19');
  await war.press('Cancel');
  await expect(war.status).toContainText('Cancelled after');
});

test('the results download as CSV @chromium @more', async ({ war, page }) => {
  await war.open();
  await war.press('Lab');
  await expect(war.status).toContainText('Played');
  const [download] = await Promise.all([page.waitForEvent('download'), war.press('Download CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('standard,games,,100000,,');
});

test('a sample is drawn, repeated, and downloaded game by game @chromium @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await war.open();
  await war.press('Lab');
  await war.field('Number of games').fill('25');
  await war.press('New sample');
  const first = Number(await war.field('First deal').inputValue());
  await expect(war.status).toContainText(`Played deals ${first.toLocaleString('en')} to`);
  await expect(page.getByRole('row', { name: /^Games/ })).toBeInViewport();
  await war.press('Repeat this sample');
  await expect(page.locator('.means circle')).toHaveCount(100);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    war.press('Download every game'),
  ]);
  const rows = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n')
    .slice(1);
  expect(rows.map((row) => row.split(',')[1] - first)).toEqual([...Array(25).keys()]);
});

test('without workers the game plays, and the Lab says why it cannot @more', async ({
  war,
  page,
}) => {
  await page.addInitScript(() => (window.Worker = undefined));
  await war.deal('#deal=12345');
  await war.press('Odds');
  await war.flip();
  await war.expectHeld(27, 25);
  await expect(page.getByText('No odds in this browser')).toBeVisible();
  await war.press('Lab');
  await expect(war.alert).toContainText('needs web workers');
});

test('where the policy forbids WebAssembly the game plays, and the Lab says why it cannot @chromium @more', async ({
  page,
}, { outputDir }) => {
  const strict = readFileSync('dist/war.html', 'utf8').replace(" 'wasm-unsafe-eval'", '');
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/war.html`, strict);
  const war = new War(page);
  await war.open('#deal=12345', `${outputDir}/war.html`);
  await war.deal(null);
  await war.flip();
  await war.expectHeld(27, 25);
  await war.press('Lab');
  await expect(war.alert).toContainText('WebAssembly could not start');
});

test.describe('the Lab on a laptop @more', () => {
  test.use({ viewport: { width: 1280, height: 720 } });
  test.beforeEach(async ({ war }) => {
    await war.open();
    await war.press('Lab');
    await war.field('Number of games').fill('100');
    await war.press('Do jokers make it longer?');
    await expect(war.status).toContainText('Played deals 1 to 100.');
  });

  test('brings the results into view from under two open rule sets', async ({ war, page }) => {
    for (const rules of ['Rules A', 'Rules B']) await page.getByText(rules).click();
    await war.press('Run');
    await expect(page.locator('.comparison')).toBeInViewport({ ratio: 1 });
  });

  test('unfolds a bad turn limit, at Run and at New sample', async ({ war, page }) => {
    const fold = page.locator('form summary').first();
    await fold.click();
    await page.getByRole('checkbox', { name: 'Turn limit' }).first().check();
    // In Firefox, fill() adds to a number instead of replacing it.
    await war.field('Number of turns').press('ControlOrMeta+a');
    await page.keyboard.type('0');
    for (const name of ['Run', 'New sample']) {
      await fold.click();
      await expect(war.field('Number of turns')).toBeHidden();
      await war.press(name);
      await expect(war.field('Number of turns')).toBeFocused();
      await expect(war.alert).toBeInViewport();
    }
  });

  test('is where Back leads from one of its deals', async ({ war, page }) => {
    for (const isDealt of [false, true]) {
      await war.click(page.getByRole('button', { name: 'Play the longest' }).first());
      if (isDealt) await war.press('Deal');
      await page.goBack();
      await expect(war.status).toContainText('Played deals 1 to 100.');
    }
  });

  test('prints every chart whole @chromium', async ({ page }) => {
    await page.emulateMedia({ media: 'print' });
    const isCut = (chart) =>
      chart.getBoundingClientRect().bottom > document.documentElement.scrollHeight;
    for (const chart of await page.locator('.bar-chart').all())
      expect(await chart.evaluate(isCut)).toBe(false);
    await expect(page.locator('.bar-chart')).toHaveCount(4);
    await expect(page.locator('.lab form')).toBeHidden();
  });
});
