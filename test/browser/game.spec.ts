import { expect, FOUR, middleOf, test } from './fixtures.ts';

test('a whole game by clicks, then a rematch', async ({ war, page }) => {
  await war.deal('#deal=12345');
  await war.expectHeld(26, 26);
  // The piles never shift, so a hand need not look for them again.
  const piles = await Promise.all([0, 1].map((seat) => middleOf(war.piles.nth(seat))));
  // 30 turns and 6 wars.
  for (let round = 0; round < 36; round++) {
    for (const { x, y } of piles) await page.mouse.click(x, y);
  }
  await expect(war.heading('Ada wins')).toBeFocused();
  await war.expectHeld(52, 0);
  await expect(page.getByRole('definition')).toHaveText(['30', '6', '10']);

  await war.press('Rematch');
  await war.expectHeld(26, 26);
  await war.press('Menu');
  await expect(war.dialog).toContainText(/Deal (?!12345\b)\d+/);
});

test('keyboard only', async ({ war, page: { keyboard } }) => {
  await war.open('#p1=K,Q,J&p2=2,3,4');
  await keyboard.type('Al');
  await keyboard.press('Tab');
  await keyboard.type('Lal');
  await keyboard.press('Enter');
  await expect(war.button('Flip both')).toBeFocused();
  await keyboard.press('Space');
  await war.expectHeld(4, 2);
  await keyboard.press('KeyL');
  await keyboard.press('Alt+KeyA');
  await war.expectHeld(4, 1);
  await keyboard.press('KeyA');
  for (let press = 0; press < 3; press++) await keyboard.press('Space');
  await expect(war.heading('Al wins')).toBeFocused();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(war.button('Flip both')).toBeFocused();
  await war.expectHeld(26, 26);
});

test('a link works in an open tab, and a bad one names its cause', async ({ war, page }) => {
  await war.open();
  await page.evaluate(() => (location.hash = '#deal=0'));
  await expect(war.alert).toContainText('deal must be a whole number');
  await page.evaluate(() => (location.hash = '#players=3'));
  await expect(war.field('Player 3 name')).toBeVisible();
  await page.evaluate(() => (location.hash = '#p1=A,2&p2=3&colour=red'));
  await expect(war.alert).toHaveCount(0);
  await war.deal(null);
  await war.expectHeld(2, 1);
  expect(await page.evaluate(() => location.hash)).toBe('');
});

test('four players, by their keys: a war, who is out, and who wins', async ({ war, page }) => {
  await war.deal(FOUR, ['Ada', 'Grace', 'Cy', 'Di']);
  await expect(page.locator('.plate kbd')).toHaveText(['A', 'L', 'Q', 'P']);
  for (const key of 'pqa') await page.keyboard.press(key);
  await expect(war.status).toHaveText('Grace flips next.');
  await page.keyboard.press('l');
  await expect(war.status).toContainText('War!');
  await war.flip();
  await expect(war.status).toContainText('Ace wins: Cy takes 16 cards in the war. Di is out.');
  await expect(war.piles.last()).toHaveText('Out');
  await war.press('Skip to end');
  await expect(war.heading('Cy wins')).toBeVisible();
});
