import { expect, test } from './fixtures.ts';

test('Undo, Redo and the timeline move through the turns played', async ({ war, page }) => {
  await war.deal('#deal=12345');
  await war.flip(2);
  await war.press('Skip to end');
  await war.press('Undo');
  await war.expectTurn(2);
  await war.press('Redo');
  await war.expectTurn(3);

  await war.press('History');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const { x, y, width } = await timeline.boundingBox();
  await page.mouse.move(x + width - 8, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 40, { steps: 5 });
  await page.mouse.up();
  await war.expectTurn(15);
  await expect(page.getByRole('listitem')).toHaveCount(15);
  await page.keyboard.press('End');
  await war.expectTurn(30);
  await expect(timeline).toBeFocused();
});

test('the log and the link are copied, and the link can be pasted @chromium @more', async ({
  war,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async (what) => {
    await war.press(`Copy ${what.toLowerCase()}`);
    await expect(page.getByText(`${what} copied`)).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await war.deal('#deal=12345&deck=9-A');
  await war.flip();
  await war.press('History');
  expect(await copied('Log')).toMatch(/^Deal 12345, deck=9-A\nTurn 1: .*\]$/);
  const link = await copied('Link');

  await war.press('New game');
  await war.within('Teachers', () => war.field('Deal number or link').fill(link));
  await expect(page.getByRole('main').getByText('Deal 12345')).toBeVisible();
  await war.press('Deal');
  await war.press('Start new game');
  await war.expectHeld(12, 12);
});

test('a game of 100,000 turns leaves the page usable @more', async ({ war, page }) => {
  await war.deal('#deal=1&pickup=seat-order&turn-limit=100000');
  await war.press('History');
  await war.press('Skip to end');
  await war.expectTurn('100,000');
  expect(await page.locator('*').count()).toBeLessThan(1500);
  await war.reload();
  await war.press('Undo');
  await war.expectTurn(1);
});
