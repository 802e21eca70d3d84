import { expect, test } from './fixtures.ts';

const MATCHED = '#p1=5S,KS,2S,9S,AS&p2=3H,5H,7H,4H,8H&choose=3';

/** Plays on a stopped clock until the end. `pick` gets the cards on offer, and how many goes there were. */
async function playOut({ page }, pick, fight) {
  const cards = page.getByRole('button', { name: /^Play /, disabled: false });
  const piles = page.locator('.pile.ready');
  let goes = 0;
  for (let wait = 0; wait < 200 && !(await page.locator('.end').count()); wait++) {
    if (await cards.count()) await pick(cards, goes++);
    else if (await piles.count()) await fight(piles.first());
    await page.clock.runFor(1500);
  }
  await expect(page.getByRole('heading', { name: /wins$|draw$/ })).toBeVisible();
  return goes;
}

async function dealAgainst(war, level, link) {
  await war.stopClock();
  await war.open(link);
  await war.field('Play against the computer').check();
  await war.field('Level of player 2').selectOption(level);
  await war.deal(null, ['Ada']);
}

const byKeyboard = (war) =>
  playOut(
    war,
    async (cards, go) => war.page.keyboard.press(String(1 + (go % (await cards.count())))),
    () => war.page.keyboard.press('Space'),
  );

const byTouch = (war) =>
  playOut(
    war,
    (cards) => cards.last().tap(),
    (pile) => pile.tap(),
  );

test.use({ reducedMotion: 'reduce' });

// Sharp's thinking grows with the deck, so only one game has all of it. The levels differ only in
// their thinking, which tests.html runs in every engine.
for (const [level, deck, tier] of [
  ['Easy', '7-A', '@chromium @more'],
  ['Clever', '2-A', ''],
  ['Sharp', '7-A', '@chromium @more'],
]) {
  test(`a whole game by keyboard against ${level} counts in Records ${tier}`, async ({ war }) => {
    await dealAgainst(war, level, `#deal=5&choose=3&jokers=2&deck=${deck}`);
    expect(await byKeyboard(war)).toBeGreaterThan(5);
    await war.press('Records');
    await expect(war.dialog.getByRole('list', { name: 'Wins' })).toContainText(level);
  });
}

test('a link seats its rival, and Review goes back to a pick that lost the game', async ({
  war,
  page,
}) => {
  await war.stopClock();
  await war.deal('#deal=5&choose=3&jokers=2&rival=clever', ['Ada']);
  await byKeyboard(war);
  await page.clock.runFor(2000);
  await war.press('Review');
  await page.clock.runFor(5000);
  await expect(war.dialog).toContainText('Better');
  await war.button('Try again from here').first().click();
  await expect(war.status).toContainText('Your go, Ada.');
  await expect(
    page.getByRole('button', { name: /^Play .* for Ada$/, disabled: false }),
  ).toHaveCount(3);
});

test('four people play a whole game by keyboard @more', async ({ war }) => {
  await war.stopClock();
  await war.deal('#deal=5&choose=3&jokers=2&players=4');
  expect(await byKeyboard(war)).toBeGreaterThan(11);
});

test.describe('on a small phone @chromium', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  for (const level of ['Easy', 'Clever', 'Sharp']) {
    test(`a whole game by touch against ${level} @more`, async ({ war }) => {
      await dealAgainst(war, level, '#deal=6&choose=3&deck=7-A');
      expect(await byTouch(war)).toBeGreaterThan(3);
    });
  }

  test('four people play a whole game by touch, on cards that fit a finger @more', async ({
    war,
    page,
  }) => {
    await war.stopClock();
    await war.deal('#deal=6&choose=3&deck=7-A&players=4');
    const cards = await page.getByRole('button', { name: /^Play / }).all();
    const widths = await Promise.all(cards.map(async (card) => (await card.boundingBox()).width));
    expect([widths.length, Math.min(...widths) >= 44]).toEqual([12, true]);
    expect(await byTouch(war)).toBeGreaterThan(7);
  });

  test('a double tap that declares war lays no card for it @more', async ({ war, page }) => {
    await war.stopClock();
    await war.deal(MATCHED);
    await page.clock.runFor(1000);
    await war.button('Play 5 of spades for Ada').tap();
    await expect(war.piles).toHaveCount(0);
    const { x, y } = await war.button('Play 5 of hearts for Grace').boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(1000);
    await expect(war.status).toContainText('Grace declares war!');
    await war.expectHeld(4, 4);
  });
});

test('a reload in mid-turn, and another tab, go on from the same pick @more', async ({
  war,
  page,
}) => {
  await war.deal(MATCHED);
  await page.keyboard.press('2');
  await expect.poll(async () => (await war.stored()).game?.picks).toEqual([[1]]);
  await war.reload();
  await expect(war.status).toContainText('Ada plays a king. Your go, Grace.');

  const other = new war.constructor(await page.context().newPage());
  await other.open();
  await other.press('Play 7 of hearts for Grace');
  await expect(war.status).toHaveText('King beats 7: Ada takes 2 cards. Your go, Ada.');
});
