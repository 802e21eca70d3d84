import { expect, SIZES, test, WAR } from './fixtures.ts';

/** Both piles hold the same ranks in the same order, so the whole deck goes into one war. */
const HALF = '2,3,4,5,6,7,8,9,10,J,Q,K,A';
const LONGEST_WAR = `#p1=${HALF},${HALF}&p2=${HALF},${HALF}`;

/** Whatever sticks out of the window or out of the band, or is too small for a finger. */
function misfits() {
  const box = (element) => element.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => box(each).width > 0);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return [
    ...shown('button, .lane .card, .plate > *, .facts > *').filter(
      (each) => !within(box(each), screen),
    ),
    ...shown('.band > *').filter((each) => !within(box(each), box(each.parentElement))),
    ...shown('button:not(.pile)').filter(
      (each) => Math.min(box(each).width, box(each).height) < 44,
    ),
  ].map((element) => element.outerHTML.slice(0, 120));
}

for (const size of SIZES) {
  test(`the longest war fits ${size.width}×${size.height} and shifts nothing`, async ({
    war,
    page,
  }) => {
    await page.setViewportSize(size);
    await war.deal(LONGEST_WAR, ['W'.repeat(200), 'M'.repeat(200)]);
    await war.settle();
    const pile = await war.piles.first().boundingBox();
    for (let flip = 0; flip < 8; flip++) {
      expect(await war.piles.first().boundingBox()).toEqual(pile);
      await war.flip();
      await war.settle();
      expect(await page.evaluate(misfits)).toEqual([]);
    }
    await expect(war.heading("It's a draw")).toBeVisible();
  });
}

for (const [what, link, milliseconds] of [
  ["a war's banner", WAR, 0],
  ['the confetti', '#p1=K&p2=2', 2400],
]) {
  test(`the table cannot be scrolled after ${what}`, async ({ war }) => {
    await war.deal(link);
    const scrolled = await war.button('Flip both').evaluate((button, milliseconds) => {
      button.click();
      // At this moment it reaches past the table's edge.
      for (const animation of document.getAnimations()) animation.currentTime = milliseconds;
      const holders = [...document.querySelectorAll(':has(.pile)')];
      for (const holder of holders) holder.scrollTo(500, 500);
      return holders
        .filter((each) => each.scrollLeft || each.scrollTop)
        .map((each) => each.className);
    }, milliseconds);
    expect(scrolled).toEqual([]);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: SIZES[0], hasTouch: true });

  test('the header that a sheet hides takes no focus', async ({ war, page }) => {
    await war.deal('#deal=12345');
    await war.press('History');
    await expect(page.getByRole('banner').getByRole('button')).toHaveCount(0);
  });

  test('"Player 1" and "Player 2" show whole beside a sheet', async ({ war, page }) => {
    await page.setViewportSize(SIZES[0]);
    await war.deal('#deal=12345', ['', '']);
    await war.press('How it works');
    const cut = await page
      .locator('.plate .name')
      .evaluateAll((names) => names.map((name) => name.scrollWidth > name.clientWidth));
    expect(cut).toEqual([false, false]);
  });

  test('two fingers at once both count @chromium', async ({ war, page, context }) => {
    await war.deal('#deal=12345');
    const boxes = await Promise.all([0, 1].map((seat) => war.piles.nth(seat).boundingBox()));
    const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 30, y: y + 30, id }));
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await war.expectHeld(27, 25);

    // The tap that ends a turn must not also start the next.
    await war.piles.first().tap();
    await war.piles.last().tap();
    await war.expectHeld(28, 24);
  });
});
