import { SAME_TAP } from '../../src/controller/playback/tap-filter.ts';
import { expect, middleOf, SHORT_WAR, SIZES, test } from './fixtures.ts';

const PROJECTOR = { width: 1280, height: 720 };

for (const size of SIZES) {
  const tier = size === SIZES[0] ? '' : '@more';
  test(`Step walks a short war, legible and in view at ${size.width}×${size.height} ${tier}`, async ({
    war,
    page,
  }) => {
    await page.setViewportSize(size);
    await war.deal('#p1=7,2,3&p2=7,4,K');
    await war.press('How it works');
    const current = page.locator('.flowchart [aria-current=step]');
    const labels = [
      'flips',
      '7 against 7',
      'War!',
      'Short war',
      '3 against king',
      '5.3',
      'higher',
      '0 and 6',
      'both still',
      'every card',
      'winner',
      'End',
    ];
    const { x, y } = await middleOf(war.button('Step'));
    for (const label of labels) {
      await page.mouse.click(x, y);
      await expect(current.filter({ hasText: new RegExp(label) })).toBeInViewport({ ratio: 0.95 });
    }
    await expect(war.heading('Grace wins')).toBeVisible();
    await expect(war.button('Step')).toBeFocused();
    await expect(war.button('Close How it works')).toBeInViewport({ ratio: 1 });
    const pixels = await page
      .locator('.flowchart')
      .evaluate((chart) => 14 * chart.getScreenCTM().a);
    expect(pixels).toBeGreaterThanOrEqual(11);
  });
}

test('the chart prints on one page @chromium @more', async ({ war, page }) => {
  await war.deal(
    `${SHORT_WAR}&face-down=1&short-war=last-card&pickup=high-first&aces=lose-to-two&wins=low&turn-limit=50`,
  );
  await war.press('How it works');
  await expect(war.button('Print')).toBeVisible();
  await war.expectOnePage();
  await page.emulateMedia({ media: 'print' });
  // What the margins leave of Letter, which is the shorter, across A4, which is the narrower; and that sideways.
  for (const [width, height] of [
    [718, 980],
    [980, 718],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [
      '.flowchart',
      '.outline > ol > li:first-child',
      '.outline > ol > li:last-child',
    ])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test('a 1280×720 projector shows the whole chart, large enough to read @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize(PROJECTOR);
  await war.deal();
  await war.press('How it works');
  for (const shape of await page.locator('.flowchart .step').all())
    await expect(shape).toBeInViewport({ ratio: 0.99 });
  expect(
    await page.locator('.flowchart').evaluate((chart) => 14 * chart.getScreenCTM().a),
  ).toBeGreaterThanOrEqual(13.5);
});

test('both whole piles are in view, on a phone and a projector @more', async ({ war, page }) => {
  await page.setViewportSize(SIZES[0]);
  await war.deal('#deal=1');
  await war.press('How it works');
  await war.field('Show the piles').check();
  for (const size of [SIZES[0], PROJECTOR]) {
    await page.setViewportSize(size);
    for (const name of ["Ada's pile", "Grace's pile"]) {
      const pile = page.getByRole('list', { name });
      await expect(pile.getByRole('listitem')).toHaveCount(26);
      await expect(pile).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('a deal is set up from an example, from typing and from a file @more', async ({
  war,
  page,
}) => {
  await war.open();
  await war.press('Teachers');
  await war.press('A double war');
  await expect(page.locator('.preview svg')).toHaveCount(18);
  await war.field('Deal text').fill('K K K K\n2 K');
  await expect(war.alert).toContainText('Line 2: "K" is a fifth king');
  await expect(war.field('Deal text')).toHaveValue('K K K K\n2 K');

  const buffer = Buffer.from('\uFEFFZoë: 7♥ 2\r\nAl: 7', 'utf16le');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'deal.txt', mimeType: 'text/plain', buffer });
  await expect(war.alert).toHaveCount(0);
  await war.press('Done');
  await war.press('Deal');
  await war.flip();
  await expect(war.heading('Zoë wins')).toBeVisible();
});

async function startGuessing(war, link) {
  await war.open(link);

  await war.field('Who wins?').check();
  await war.deal(null);
}

test('Who wins? by keyboard, with a wrong answer and a reload', async ({ war, page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await startGuessing(war, '#p1=A,3&p2=5,9');
  await type('Space', 'Space');
  await expect(war.heading('Who wins?')).toBeFocused();
  await type('Tab');
  await expect(war.button('1 of spades wins')).toBeFocused();
  await type('Enter');
  await expect(war.status).toContainText('The 5 comes after the 1');
  await war.reload();
  await war.expectHeld(1, 1);
  await type('Tab', 'Tab', 'Enter');
  await expect(war.button('Flip both')).toBeFocused();
  await type('Space', 'Tab', 'Tab', 'Enter');
  await expect(war.heading('Grace wins')).toBeFocused();
  await expect(page.getByRole('definition').last()).toHaveText('1 of 2');
});

test.describe('on a phone', () => {
  test.use({ viewport: SIZES[0], hasTouch: true });

  test('Who wins? by touch @chromium @more', async ({ war }) => {
    await startGuessing(war, '#p1=7,9&p2=7,3');
    for (const answer of ['War!', '9 of spades wins']) {
      // Any sooner, and it would be the same tap as the last.
      await war.page.waitForTimeout(SAME_TAP);
      await war.piles.first().tap();
      await war.piles.last().tap();
      await war.settle();
      await war.button(answer).tap();
    }
    await expect(war.heading('Ada wins')).toBeVisible();
  });
});

test('with the piles on, there is still room to read the chart @chromium @more', async ({
  war,
  page,
}) => {
  await war.deal('#deal=1');
  await war.press('How it works');
  await war.field('Show the piles').check();
  for (const [width, height] of [
    [375, 667],
    [1280, 585],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await page.locator('.algorithm').boundingBox()).height)
      .toBeGreaterThan(200);
  }
});
