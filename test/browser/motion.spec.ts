// Only these tests run with animation and sound.
import { DOUBLE_WAR, ENDLESS, expect, SIZES, test, WAR } from './fixtures.ts';

test('a whole game can be pressed through faster than it is animated @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=12345');
  // 30 turns and 6 wars.
  for (let round = 0; round < 36; round++) await page.keyboard.press('Space');
  await expect(war.heading('Ada wins')).toBeFocused();
  await war.expectHeld(52, 0);
  await war.press('Rematch');
  await war.expectHeld(26, 26);
});

test('a double war @more', async ({ war, page }) => {
  await war.deal(DOUBLE_WAR);
  await war.flip(2);
  await expect(page.locator('.war-banner')).toHaveText('Double war!');
  await expect(war.faces).toHaveCount(4);
  await war.expectHeld(4, 4);
  await war.flip();
  await expect(war.status).toContainText('Ace beats king: Ada takes 18 cards');
  await expect(war.faces).toHaveCount(18);
});

/** Presses Flip, and notes all that the page gives away each time it changes, until `last` shows. */
function watchFlip(button, last) {
  const count = (selector) => document.querySelectorAll(selector).length;
  const labels = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.ariaLabel);
  const look = () => ({
    laid: count('.laid'),
    faces: count('.laid[aria-hidden=false]'),
    status: document.querySelector('[role=status]').textContent.trim(),
    marks: count('.won, .lost, .prize, .haul, .end, .log li, .timeline circle'),
    lead: labels('.lead')[0],
    most: Math.max(...labels('.pile').map((label) => Number(/\d+/.exec(label)))),
  });
  return new Promise((resolve) => {
    const seen = [];
    new MutationObserver(() => {
      seen.push(look());
      if (count(last) > 0) resolve(seen);
    }).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    button.click();
  });
}

test('a war is shown in order, with no verdict anywhere before its cards have turned', async ({
  war,
}) => {
  await war.deal(WAR);
  await war.press('History');
  await war.flip();
  await expect(war.status).toContainText('War!');
  const seen = await war.button('Flip both').evaluate(watchFlip, '.haul');
  const decidedAt = seen.findIndex(({ status }) => status);

  // Cards land two by two, face down, and then the last two turn.
  const stages = seen.map(({ laid, faces }) => `${laid}/${faces}`);
  expect([...new Set(stages)]).toEqual(['4/2', '6/2', '8/2', '10/2', '10/4', '10/10']);
  expect(stages[decidedAt - 1]).toBe('10/4');
  for (const early of seen.slice(0, decidedAt)) {
    expect(early).toMatchObject({ marks: 0, lead: 'Cards held: Ada (6), Grace (6)' });
    expect(early.most).toBeLessThan(6);
  }
  expect(new Set(seen.slice(decidedAt).map(({ status }) => status))).toEqual(
    new Set(['King beats queen: Ada takes 10 cards in the war.']),
  );
});

test('a won pile is shown, and shuffled in when it is needed @more', async ({ war, page }) => {
  await war.deal('#p1=Joker&p2=2,3,4&won-cards=shuffled');
  await war.flip();
  await expect(page.getByRole('img', { name: 'Joker', exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Ada has won 2 cards' })).toBeVisible();
  const seen = await war.button('Flip both').evaluate(watchFlip, '.pile.shuffling');
  expect(seen.at(-1)).toMatchObject({ laid: 0, status: '' });
});

test('playing leaves no nodes behind @more', async ({ war }) => {
  const nodesAfter = (flips) =>
    war.button('Flip both').evaluate((button, flips) => {
      for (let flip = 0; flip < flips; flip++) button.click();
      const walker = document.createTreeWalker(document.querySelector('.page'));
      let nodes = 0;
      while (walker.nextNode()) nodes++;
      return nodes;
    }, flips);
  // This deal is back at the same cards every four turns.
  await war.deal(`${ENDLESS}&turn-limit=999`);
  expect(await nodesAfter(8)).toBe(await nodesAfter(40));
});

test('nothing moves with reduced motion @chromium', async ({ war, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await war.deal(DOUBLE_WAR);
  const moving = await war.button('Flip both').evaluate((button) => {
    button.click();
    return document.getAnimations().length;
  });
  expect(moving).toBe(0);
});

test('sounds can be muted, and a winner gets a crown @chromium @more', async ({ war, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    AudioBufferSourceNode.prototype.start = () => window.notes++;
  });
  const notes = () =>
    page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.notes))));
  await war.deal('#p1=K&p2=2');
  const played = await notes();
  expect(played).toBeGreaterThan(0);
  await war.field('Sound').uncheck();
  await war.flip();
  await expect(page.locator('.seat-0 > .crown')).toBeAttached();
  expect(await notes()).toBe(played);
});

test('a lifted finger wakes the sound, as iOS needs @chromium @more', async ({ war, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = () => (window.wokenBy = window.event.type);
  });
  await war.deal();
  expect(await page.evaluate(() => window.wokenBy)).toBe('pointerup');
});

test.describe('on a phone', () => {
  test.use({ viewport: SIZES[0], hasTouch: true });

  test('two fingers at once both count @chromium @more', async ({ war, page, context }) => {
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

// A :has() on an element that holds the table is enough to restyle all of it, at every flip.
test('a flip restyles the cards that move, and lays no face out again @chromium @more', async ({
  war,
  page,
  browser,
}) => {
  await war.deal('#deal=1');
  await war.flip(2);
  await expect(page.locator('.lost')).toBeVisible();
  await war.settle();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline.invalidationTracking'],
  });
  await war.piles.first().click();
  await war.settle();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyles = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree');
  const most = Math.max(...restyles.map(({ args }) => args.elementCount ?? 0));
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan((await page.locator('.table *').count()) / 2);

  const laidOut = traceEvents
    .filter(({ name }) => name === 'LayoutInvalidationTracking')
    .map(({ args }) => args.data.nodeName);
  expect(laidOut).toContain('#text');
  expect(laidOut.filter((node) => node.includes("class='face"))).toEqual([]);
  expect(await page.evaluate(() => getSelection().type)).toBe('None');
});
