import { violations } from './axe.ts';
import { ENDLESS, expect, FOUR, SIZES, test } from './fixtures.ts';

/** Each goes through some screens, and calls `check` on every one. */
const TOURS = {
  async 'the form and the table'(war, check) {
    await war.open('#deal=x');
    await war.press('Add player');
    await check();
    await war.within('House rules', check);
    await war.within('Teachers', async () => {
      await war.press('A war');
      await check();
      await war.field('Deal text').fill('K / 2 / 3');
      await check();
    });
    await war.within('Settings', () => war.field('Face to face').check());
    await war.deal(`${FOUR}&won-cards=kept&war-with=tied`);
    await war.press('Odds');
    for (let flip = 0; flip < 2; flip++) {
      await check();
      await war.flip();
    }
    await check();
    await war.press('Skip to end');
    await check();
    await war.deal(ENDLESS);
    await war.press('Skip to end');
    await check();
  },

  async 'Maths War'(war, check) {
    await war.open('#p1=9,2&p2=7,6&score=sum&deck=A-10&ask=score');
    await check();
    await war.deal(null);
    await war.flip();
    for (const answer of [1, 11, 13]) {
      await check();
      await war.page.keyboard.type(`${answer}\n`);
    }
    await check();
    await war.deal('#deal=3&players=4&score=fraction&deck=A-10&ask=winner');
    await war.flip();
    await war.press('War!');
    await check();
  },

  async Tactics(war, check) {
    await war.open('#p1=5,K,2,9,A,3&p2=3,5,7,4,8,2&choose=3');
    await war.field('Play against the computer').check();
    await check();
    await war.field('Play against the computer').press('Space');
    await war.deal(null);
    for (const key of ['1', '2', 'Space']) {
      await check();
      await war.page.keyboard.press(key);
    }
    await check();
  },

  async 'the dialogs'(war, check) {
    await war.page.addInitScript(() => {
      if (location.protocol === 'file:') localStorage.setItem('war:settings', '?');
      Object.defineProperty(navigator, 'clipboard', {});
    });
    await war.deal('#deal=12345');
    await check();
    for (const name of ['Dismiss', 'Flip both', 'Skip to end', 'Undo']) await war.press(name);
    for (const names of [
      ['Menu'],
      ['Settings'],
      ['How to play'],
      ['Records'],
      ['Records', 'Clear records'],
      ['Export or import'],
      ['Copy link'],
      ['Records', 'Ada', 'Split'],
      ['Close Ada', 'Close Records', 'Skip to end', 'Rematch', 'Flip both', 'New game', 'Deal'],
    ]) {
      for (const name of names) await war.press(name);
      await expect(war.dialog).toBeVisible();
      await check();
      await war.page.keyboard.press('Escape');
    }
  },

  async 'the panels, Who wins? and the Lab'(war, check) {
    await war.open('#deal=3');
    await war.press('How it works');
    await check();

    await war.field('Show the piles').check();
    await war.field('Who wins?').check();
    await war.deal(null);
    await war.flip();
    await war.press('War!');
    await check();
    await war.page.setViewportSize(SIZES[0]);
    await war.press('Outline');
    await check();
    await war.press('History');
    await check();
    await war.press('Lab');
    await war.field('Number of games').fill('1000');
    await war.press('Does pick-up order matter?');
    await expect(war.status).toContainText('Played');
    await war.page.getByText('As a table').first().click();
    await war.page.getByRole('button', { name: 'Repeat this sample' }).click();
    await check();
  },
};

/** A theme changes nothing but colours, so the other rules need only one theme at each size. */
const COLOURS = { runOnly: ['color-contrast', 'link-in-text-block'] };
const LOOKS = [
  [SIZES[0], 'light', COLOURS],
  [SIZES[0], 'dark'],
  [SIZES[3], 'dark', COLOURS],
  [SIZES[3], 'light'],
];

test('axe finds nothing in the main screens on a phone @chromium', async ({ war, page }) => {
  await page.setViewportSize(SIZES[0]);
  await TOURS['the form and the table'](war, async () => expect(await violations(war)).toEqual([]));
});

/** One tour serves every size and theme, which are switched at each stop. */
for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing in ${name} @more`, async ({ war, page, browserName }) => {
    const everyLook = browserName === 'chromium';
    await page.setViewportSize(SIZES[3]);
    await tour(war, async () => {
      for (const [size, colorScheme, only] of everyLook ? LOOKS : LOOKS.slice(-1)) {
        await page.setViewportSize(size);
        if (everyLook) await page.emulateMedia({ colorScheme });
        expect(await violations(war, only), `${colorScheme}, ${size.width} px`).toEqual([]);
      }
    });
  });
}

// axe does not judge text over a gradient, such as the rays behind the winner.
test("the verdict can be read on every seat's colour @more", async ({ war, page }) => {
  const light = (colour) => {
    const [red, green, blue] = colour
      .match(/\d+/g)
      .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  for (const piles of [
    'A&p2=2&p3=3&p4=4',
    '2&p2=A&p3=3&p4=4',
    '2&p2=3&p3=A&p4=4',
    '2&p2=3&p3=4&p4=A',
  ]) {
    await war.deal(`#p1=${piles}`);
    await war.press('Skip to end');
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const [back, ...inks] = await page
        .locator('.end .verdict')
        .evaluate((verdict) => [
          getComputedStyle(verdict).backgroundColor,
          ...[...verdict.querySelectorAll('h2, p, .name')].map(
            (each) => getComputedStyle(each).color,
          ),
        ]);
      const ratios = inks.map((ink) => light(ink) / light(back));
      expect(
        Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))),
        `${piles}, ${colorScheme}`,
      ).toBeGreaterThan(4.5);
    }
  }
});
