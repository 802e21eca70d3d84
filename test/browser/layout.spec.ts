import { expect, SIZES, test } from './fixtures.ts';

/** Every pile holds the same ranks in the same order, so the whole deck goes into one war. */
const SUIT = '2,3,4,5,6,7,8,9,10,J,Q,K,A';
const LONGEST_WARS = [
  `#p1=${SUIT},${SUIT}&p2=${SUIT},${SUIT}`,
  `#p1=${SUIT}&p2=${SUIT}&p3=${SUIT}&p4=${SUIT}&won-cards=shuffled`,
];

/** Whatever sticks out of the window or out of its box, or is too small for a finger. */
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
    ...shown('button, .laid, .facts, .end h2').filter((each) => !within(box(each), screen)),
    ...shown('.status-bar > *, .plate > *').filter(
      (each) => !within(box(each), box(each.parentElement)),
    ),
    ...shown('footer button').filter((each) => each.scrollWidth > each.clientWidth),
    ...shown('button').filter((each) => Math.min(box(each).width, box(each).height) < 43.9),
  ].map((element) => element.outerHTML.replace(/<!--.*?-->|\s\s+/g, '').slice(0, 160));
}

for (const [width, height, text = '100%'] of [
  [320, 480],
  [360, 640, '150%'],
  [568, 260],
  [820, 1180],
  [1440, 900],
]) {
  const tier = width === 320 ? '' : '@more';
  test(`the longest wars fit ${width}×${height}, with text at ${text}, and shift nothing @chromium ${tier}`, async ({
    war,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const turned of [false, true]) {
      for (const link of LONGEST_WARS) {
        await war.open(link);
        await page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
        await war.within('Settings', () => war.field('Face to face').setChecked(turned));
        await war.deal(null, ['W'.repeat(200), 'M'.repeat(200)]);
        await expect(war.status).toContainText('press');
        const pile = await war.piles.first().boundingBox();
        while (await page.getByRole('button', { name: /^Flip (both|all)/ }).isVisible()) {
          expect(await war.piles.first().boundingBox()).toEqual(pile);
          await page.keyboard.press('Space');
          expect(await page.evaluate(misfits), `${link}, turned: ${turned}`).toEqual([]);
        }
        await expect(war.heading("It's a draw")).toBeVisible();
      }
    }
  });
}

test('a notch and a home bar cover no button @chromium @more', async ({ war, page, context }) => {
  const devTools = await context.newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 700, { top: 47, bottom: 34, left: 0, right: 0 }],
    [740, 340, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await war.deal('#deal=1');
    await war.press('Menu');
    for (const part of await page.locator('dialog, .page button').all()) {
      const box = await part.boundingBox();
      const clear = [
        box.y - insets.top,
        height - insets.bottom - box.y - box.height,
        box.x - insets.left,
        width - insets.right - box.x - box.width,
      ];
      expect(Math.min(...clear)).toBeGreaterThan(-5);
    }
  }
});

test('four cards to choose from are each a finger wide on the smallest table @chromium @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 260 });
  await war.deal('#deal=1&players=4&ask=winner');
  await war.flip();
  await expect(page.locator('.pick')).toHaveCount(4);
  expect(await page.evaluate(misfits)).toEqual([]);
});

test('neither the table nor the end can be scrolled by what reaches past it @more', async ({
  war,
  page,
}) => {
  // An animation does so only for a moment, so this swells something for good.
  const scrolledBy = (part) => {
    part.style.transform = 'scale(9)';
    const all = [...document.querySelectorAll('*')].filter((each) => each.contains(part));
    for (const each of all) each.scrollTo(500, 500);
    const scrolled = all.filter((each) => each.scrollLeft || each.scrollTop);
    part.style.transform = '';
    return scrolled.map((each) => each.className);
  };
  await war.deal('#deal=12345');
  expect(await page.locator('.table').evaluate(scrolledBy)).toEqual([]);
  await war.press('Skip to end');
  expect(await page.locator('.end .verdict').evaluate(scrolledBy)).toEqual([]);
});

test('the start fits a phone without scrolling', async ({ war, page }) => {
  await page.setViewportSize(SIZES[1]);
  await war.open();
  for (const name of ['Menu', 'Deal', 'Teachers'])
    await expect(war.button(name)).toBeInViewport({ ratio: 1 });
});

test.describe('on a phone @more', () => {
  test.use({ viewport: SIZES[0], hasTouch: true });

  test('an alert covers no card and no button', async ({ war, page }) => {
    await page.addInitScript(
      () => location.protocol === 'file:' && localStorage.setItem('war:game', '?'),
    );
    await war.deal('#deal=12345');
    const [alert, header] = await Promise.all(
      [war.alert, page.getByRole('banner')].map((each) => each.boundingBox()),
    );
    expect(alert.y + alert.height).toBeLessThanOrEqual(header.y);
    await expect(war.button('Menu')).toBeInViewport({ ratio: 1 });
  });

  test("the Speed button and the odds' notice keep off the table and the footer", async ({
    war,
    page,
  }) => {
    await page.addInitScript(() => (window.Worker = undefined));
    await war.deal('#deal=1');
    await war.press('Odds');
    await war.press('Autoplay');
    const table = await page.getByRole('main').boundingBox();
    for (const each of [war.button('Speed: Steady'), page.getByText('No odds in this browser')]) {
      const { y, height } = await each.boundingBox();
      expect(y + height).toBeLessThanOrEqual(table.y);
    }
  });

  test('both names show over How it works, clear of Deal @chromium', async ({ war }) => {
    await war.open();
    await war.press('How it works');
    const name = await war.field('Player 2 name').boundingBox();
    const deal = await war.button('Deal').boundingBox();
    expect(name.y + name.height).toBeLessThan(deal.y);
  });

  test('"Player 1" and "Player 2" show whole beside a sheet', async ({ war, page }) => {
    await war.deal('#deal=12345', ['', '']);
    await war.press('How it works');
    await expect(page.locator('.plate bdi')).toHaveText(['Player 1', 'Player 2']);
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
  });
});

test('the form keeps clear of the header, and the Menu fits a phone @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 690 });
  await war.open();
  await page.getByRole('radio', { name: /^Maths/ }).check();
  const [header, form] = await Promise.all(
    ['header', 'form'].map((each) => page.locator(each).boundingBox()),
  );
  expect(form.y).toBeGreaterThanOrEqual(header.y + header.height);

  await page.setViewportSize({ width: 375, height: 667 });
  await war.deal('#deal=1');
  await war.press('Menu');
  for (const button of await war.dialog.getByRole('button').all())
    await expect(button).toBeInViewport({ ratio: 1 });
});

test("with large text the footer's labels do not overlap @more", async ({ war, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await war.deal('#deal=1');
  const crowded = await page.evaluate(() => {
    document.documentElement.style.fontSize = '150%';
    const all = [...document.querySelectorAll('footer, footer button')];
    return all
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => each.textContent);
  });
  expect(crowded).toEqual([]);
});

test('with large text the header holds a turn limit and a tag @more', async ({ war, page }) => {
  await page.setViewportSize(SIZES[0]);
  await war.deal('#deal=1&turn-limit=100&jokers=2');
  await page.evaluate(() => (document.documentElement.style.fontSize = '150%'));
  const [header, facts, lead] = await Promise.all(
    ['header', '.facts', '.lead'].map((each) => page.locator(each).boundingBox()),
  );
  expect(header.height - (lead.y + lead.height - facts.y)).toBeGreaterThan(4);
});

test("a small phone has the whole of four players' ending, and the crown @more", async ({
  war,
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await war.deal('#p1=2,3&p2=3,4&p3=4,5&p4=A,K&turn-limit=1', [
    'Alexander',
    'Charlotte',
    'Maximilian',
    'Wilhelmina',
  ]);
  await war.press('Skip to end');
  await war.settle();
  const hidden = await page
    .locator('.end h2 + p')
    .evaluate((why) => why.scrollHeight - why.clientHeight);
  expect(hidden).toBeLessThan(2);
  await expect(page.locator('.end .crown')).toBeInViewport({ ratio: 1 });
});

test('an upright tablet has the whole form for four @chromium @more', async ({ war, page }) => {
  await page.setViewportSize({ width: 820, height: 1106 });
  await war.open('#players=4');
  await expect(war.button('House rules')).toBeInViewport({ ratio: 1 });
});

test('a phone shows the turn beside History, and labels that can be read @chromium @more', async ({
  war,
  page,
}) => {
  const style = (selector, name, part) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, [name, part]) => getComputedStyle(element, part)[name], [name, part]);
  await page.setViewportSize({ width: 360, height: 640 });
  await war.deal('#deal=12345');
  await war.flip(2);
  await war.within('History', () =>
    expect.poll(() => style('.turn-label', 'content', '::before')).toBe('"Turn 2"'),
  );
  await war.press('Skip to end');
  expect(parseFloat(await style('.end dt', 'fontSize'))).toBeGreaterThanOrEqual(12);
});

test('narrowing the window leaves the focus on something @chromium @more', async ({
  war,
  page,
}) => {
  await war.deal();
  await war.button('Skip to end').focus();
  await page.setViewportSize({ width: 400, height: 600 });
  await expect(war.button('Flip both')).toBeFocused();
});

test('on a phone, Menu has a ground of its own, and its last row is full @chromium @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await war.open();
  await expect(page.locator('header')).toHaveCSS('background-color', /^rgb\(/);
  await war.deal(null);
  await war.press('Menu');
  const rightOf = async (part) => part.evaluate((element) => element.getBoundingClientRect().right);
  const grid = page.locator('.grid-of-buttons');
  expect(await rightOf(grid.locator('button').last())).toBeCloseTo(await rightOf(grid), 0);
});
