// A hand is not a test script: it double-clicks, goes Back, and mixes the mouse with the keys.
import { expect, middleOf, test, WAR } from './fixtures.ts';

test('a double click on "Stop here" leaves the result on the screen @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await war.deal('#deal=12345');
  await war.flip();
  await war.press('Menu');
  // This makes sure that it is Rematch which comes under the second click.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.end .primary { position: fixed; inset: 0; max-width: none }');
    document.adoptedStyleSheets = [sheet];
    addEventListener('pointerup', ({ target }) => (window.under = target.textContent.trim()));
  });
  await war.button('Stop here: most cards wins').dblclick();
  await expect(war.heading('Ada wins')).toBeFocused();
  expect(await page.evaluate(() => window.under)).toBe('Rematch');
});

test('a double click on Deal or Menu only opens its dialog @more', async ({ war, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await war.deal('#deal=12345');
  await war.flip();
  await war.press('New game');
  for (const [name, opened] of Object.entries({ Deal: 'Leave this game?', Menu: 'Menu' })) {
    await war.button(name).dblclick();
    await expect(war.heading(opened)).toBeVisible();
    await expect(war.dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});

test('a double click on Autoplay leaves it on, and Escape closes the Lab @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=1');
  await war.button('Autoplay').dblclick();
  await war.press('Lab');
  await page.keyboard.press('Escape');
  await expect(war.button('Autoplay')).toHaveAttribute('aria-pressed', 'true');
});

test("a child's double tap on a pile does not start the next turn", async ({ war }) => {
  await war.deal('#deal=12345');
  await war.piles.first().click();
  await war.piles.last().dblclick();
  await war.expectHeld(27, 25);
});

test('Space flips for somebody who clicked, and presses for somebody who tabbed @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=12345');
  await war.flip(2);
  await war.press('Undo');
  await page.keyboard.press('Space');
  await war.expectTurn(2);
  await war.press('Menu');
  await war.press('Close Menu');
  await page.keyboard.press('Space');
  await war.expectTurn(3);

  await war.press('History');
  await page.getByRole('slider').click({ position: { x: 2, y: 20 } });
  for (const key of ['Space', 'a', 'l']) await page.keyboard.press(key);
  await war.expectTurn(2);

  await war.button('Redo').focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await war.expectTurn(1);
});

test('Back closes a sheet, leaves a link, and only then leaves the game @chromium @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=12345');
  await war.flip();
  await war.press('Lab');
  await page.goBack();
  await war.expectHeld(27, 25);

  await page.evaluate(() => (location.hash = '#deal=7'));
  await war.press('House rules');
  await page.goBack();
  await expect(war.dialog).toBeHidden();
  await expect(page.getByText('Deal 7')).toBeVisible();
  await page.goBack();
  await war.expectHeld(27, 25);
  await expect(async () => {
    await page.evaluate(() => history.back());
    expect(page.url()).toBe('about:blank');
  }).toPass({ timeout: 30_000 });
});

/** Deals with the clock stopped. `tap(wait, …spots)` lands a finger on each, and lets time pass. */
async function dealForFingers({ war, page }, link) {
  await war.stopClock();
  await war.deal(link);
  await page.clock.runFor(1000);
  const screen = await page.context().newCDPSession(page);
  const tap = async (wait, ...spots) => {
    const touchPoints = spots.map((spot, id) => ({ ...spot, id }));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.clock.runFor(wait);
  };
  const piles = await Promise.all((await war.piles.all()).map(middleOf));
  return { tap, 'the piles': piles, 'Flip both': [await middleOf(war.button('Flip both'))] };
}

for (const [target, reducedMotion, tier] of [
  ['the piles', 'no-preference', ''],
  ['Flip both', 'reduce', '@more'],
  ['the piles', 'reduce', '@more'],
  ['Flip both', 'no-preference', '@more'],
]) {
  test.describe(`fingers on ${target}, motion: ${reducedMotion} @chromium ${tier}`, () => {
    test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, reducedMotion });

    test('double-tap together, and play one turn', async ({ war, page }) => {
      const { tap, [target]: spots } = await dealForFingers({ war, page }, '#deal=12345');
      await tap(150, ...spots);
      await tap(1000, ...spots);
      await war.expectHeld(27, 25);
    });

    test('tap four times through a war, and see its verdict', async ({ war, page }) => {
      const { tap, [target]: spots } = await dealForFingers({ war, page }, WAR);
      await tap(1000, ...spots);
      for (const wait of [190, 190, 190, 5000]) await tap(wait, ...spots);
      await expect(war.status).toContainText('Ada takes 10 cards in the war');
      await war.expectHeld(11, 1);
    });

    test('go on tapping, and see the last turn and the winner', async ({ war, page }) => {
      const { tap, [target]: spots } = await dealForFingers({ war, page }, '#p1=K&p2=2');
      for (let taps = 0; taps < 3; taps++) {
        await tap(400, ...spots);
        await expect(war.status).toContainText('King beats 2');
        await expect(war.heading('Ada wins')).toBeHidden();
      }
      await tap(400, ...spots);
      for (const name of ['Rematch', 'Undo']) await tap(100, await middleOf(war.button(name)));
      for (let taps = 0; taps < 5; taps++) await tap(500, ...spots);
      await expect(war.heading('Ada wins')).toBeVisible();

      await tap(0, await middleOf(war.button('Rematch')));
      await war.expectHeld(26, 26);
    });
  });
}

for (const players of [2, 3, 4]) {
  test(`the end of ${players} puts no button where a finger was @chromium @more`, async ({
    war,
    page,
  }) => {
    const boxes = (controls) =>
      controls.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlap = (one, other) =>
      one.left < other.right &&
      other.left < one.right &&
      one.top < other.bottom &&
      other.top < one.bottom;
    await war.deal(`#deal=1&players=${players}&turn-limit=1`);
    for (const [width, height] of [
      [320, 480],
      [320, 568],
      [390, 844],
      [568, 260],
      [667, 375],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      const tapped = await boxes(page.getByRole('button', { name: /^Flip/ }));
      await war.press('Skip to end');
      const come = await boxes(page.getByRole('button', { name: /^(Rematch|Undo|New game)$/ }));
      expect([tapped.length, come.length]).toEqual([players + 1, 3]);
      expect
        .soft(
          come.filter((box) => tapped.some((other) => overlap(box, other))),
          `${width}×${height}`,
        )
        .toEqual([]);
      await war.press('Undo');
    }
  });
}
