import { expect, SIZES, test } from './fixtures.ts';

test('Autoplay keeps its speed, rests while hidden, and stops for Undo', async ({ war, page }) => {
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await war.stopClock();
  await war.deal('#deal=12345');
  await war.press('Autoplay');
  await page.clock.runFor(1200);
  await war.expectTurn(2);
  await hide(true);
  await page.clock.runFor(60_000);
  await hide(false);
  await war.press('Speed: Steady');
  await page.clock.runFor(800);
  await war.expectTurn(4);
  await war.press('Undo');
  await page.clock.runFor(60_000);
  await war.expectTurn(3);
  await expect(war.button('Autoplay')).toHaveAttribute('aria-pressed', 'false');
});

test('the screen stays awake during Autoplay @chromium @more', async ({ war, page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => (
      (window.awake = true),
      { release: () => (window.awake = false) }
    );
  });
  await war.deal('#deal=1');
  for (const awake of [true, false]) {
    await war.press('Autoplay');
    await expect.poll(() => page.evaluate(() => window.awake)).toBe(awake);
  }
});

test('face to face turns the far half round @more', async ({ war, page }) => {
  await page.setViewportSize(SIZES[1]);
  await war.open();
  await war.within('Settings', () => war.field('Face to face').check());
  await war.deal(null);
  await expect(war.piles.last()).toHaveCSS('rotate', '180deg');
  await war.piles.last().click();
  await war.expectHeld(26, 25);
});

test('a chosen table is remembered', async ({ war, page }) => {
  const room = (colour) => expect(page.locator('html')).toHaveCSS('background-color', colour);
  await war.open();
  await room('rgb(244, 237, 221)');
  await war.press('Settings');
  await war.field('Table').selectOption('Dark');
  await war.reload();
  await room('rgb(11, 18, 16)');
});

test('a dark system gets a dark table @chromium', async ({ war, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await war.open();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(11, 18, 16)');
});

test('a click outside a dialog closes it, and a drag out of it does not @more', async ({
  war,
  page,
}) => {
  await war.open();
  await war.press('How to play');
  await war.heading('How to play').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(war.dialog).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(war.dialog).toBeHidden();
});

test('Escape closes a dialog from the Menu, and the focus returns to Menu @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=1');
  await war.press('How to play');
  await expect(war.heading('How to play')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(war.button('Menu')).toBeFocused();
});
