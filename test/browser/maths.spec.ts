import { MATHS_GAMES } from '../support/maths-games.ts';
import { expect, SIZES, test } from './fixtures.ts';

/** Each presses things its own way. */
const HANDS = {
  touch: (war) => {
    const tap = async (control) => {
      // Any sooner, and it could be the second half of a double tap.
      await control.evaluate(() => document.body.dispatchEvent(new PointerEvent('pointerdown')));
      await control.tap();
    };
    return {
      async flip() {
        for (const seat of [0, 1]) await tap(war.piles.nth(seat));
      },
      pick: (seat) =>
        tap(
          seat === null
            ? war.button('War!')
            : war.page.getByRole('button', { name: / wins$/ }).nth(seat),
        ),
      async answer(number) {
        for (const key of [...String(number), 'Check']) await tap(war.button(key));
      },
    };
  },
  keyboard: (war, { keyboard } = war.page) => ({
    flip: () => keyboard.press('Space'),
    async pick(seat) {
      await war.heading('Who wins?').focus();
      for (let tab = 0; tab <= (seat ?? 2); tab++) await keyboard.press('Tab');
      await keyboard.press('Enter');
    },
    answer: (number) => keyboard.type(`${number}\n`),
  }),
};

/** Each plays one round. The first round has a wrong answer, and a reload. */
const PRACTICE = {
  'Just watch': async (war, _, round) => round === 0 && war.reload(),
  async 'Pick the winner'(war, hand, round) {
    if (round > 0) return hand.pick(0);
    await hand.pick(1);
    await expect(war.page.locator('.picture-hint')).toHaveCount(2);
    await war.reload();
    await hand.pick(null);
  },
  async 'Answer your own'(war, hand, round, { answers }) {
    if (round === 0) {
      await hand.answer(99);
      await expect(war.page.locator('.picture-hint')).toBeVisible();
    }
    await hand.answer(answers[round][0]);
    if (round === 0) await war.reload();
    await expect(war.field("Grace's answer")).toBeFocused();
    await hand.answer(answers[round][1]);
  },
};

const SCORES = { 'Pick the winner': '1 of 2', 'Answer your own': '3 of 4' };

test.use({ viewport: SIZES[0], hasTouch: true });

for (const [name, how, tags] of [
  ['Add', 'keyboard', '@more'],
  ['Multiply', 'touch', '@chromium @more'],
  ['Fractions', 'touch', '@chromium @more'],
]) {
  const game = MATHS_GAMES[name];
  test(`${name} by ${how}, in each kind of practice ${tags}`, async ({ war, page }) => {
    const hand = HANDS[how](war);
    await war.open();
    for (const [practice, play] of Object.entries(PRACTICE).slice(0, game.answers ? 3 : 2)) {
      await page.getByRole('radio', { name: 'Maths' }).check();
      await war.click(page.locator('.special [aria-haspopup]'));
      for (const choice of [name, practice])
        await war.dialog.getByRole('radio', { name: choice }).check();
      await war.press('Done');
      await war.within('Teachers', () => war.field('Deal text').fill(game.piles));
      await war.deal(null);
      for (const round of [0, 1]) {
        await hand.flip();
        await play(war, hand, round, game);
      }
      await expect(war.heading('Ada wins')).toBeVisible();
      await expect(page.locator('.sum')).toHaveText(game.sums);
      await expect(page.locator('.compared')).toHaveText(game.verdict);
      if (SCORES[practice])
        await expect(page.getByRole('definition').last()).toHaveText(SCORES[practice]);
      await war.press('New game');
    }
  });
}

test("a second tap on Check is not the next child's answer, and 11 can be tapped @chromium", async ({
  war,
}) => {
  await war.deal('#p1=9,2&p2=7,6&score=sum&ask=score');
  await war.flip();
  await war.button('1').dblclick();
  await war.button('Check').dblclick();
  await expect(war.status).toHaveText('Grace, what is 7 + 6?');
});

test('four children are all in sight at the end, which prints on one page @chromium @more', async ({
  war,
  page,
}) => {
  await page.setViewportSize(SIZES[1]);
  await war.deal('#p1=9,9&p2=7,6&p3=2,3&p4=4,4&score=sum&ask=score', ['Ada', 'Grace', 'Cy', 'Di']);
  await war.flip();
  for (const [name, sum] of Object.entries({ Ada: 18, Grace: 13, Cy: 5, Di: 8 })) {
    await expect(war.field(`${name}'s answer`)).toBeFocused();
    await page.locator('.to-count').click();
    await page.keyboard.type(`1\n   ${sum}\n`);
  }
  await expect(page.locator('.practice-report li').nth(3)).toBeInViewport({ ratio: 1 });
  await war.press('Print');
  expect(await page.evaluate(() => window.prints)).toBe(1);
  await war.expectOnePage();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.missed:visible')).toHaveCount(4);
});

test('the record sheet of a long game for four prints on one page @chromium @more', async ({
  war,
  page,
}) => {
  await war.deal(
    '#deal=4&players=4&score=digits&deck=A-9&face-down=0&won-cards=shuffled&turn-limit=90',
  );
  for (const name of ['Skip to end', 'History']) await war.press(name);
  await expect(war.button('Print')).toBeVisible();
  await war.expectOnePage();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row')).toHaveCount(41);
});

test("Read aloud uses the device's own voice, and not one on the network @chromium @more", async ({
  war,
  page,
}) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () =>
      ['network', 'own'].map((name) => ({ name, lang: 'en-GB', localService: name === 'own' }));
    speechSynthesis.speak = ({ voice, text, onstart }) => {
      onstart();
      if (text) window.said.push([voice.name, text]);
    };
  });
  await war.open('#p1=3,4&p2=2,6&score=fraction&ask=winner');
  await war.within('Settings', () => war.field('Read aloud').check());
  await war.deal(null);
  await war.flip();
  expect(await page.evaluate(() => window.said)).toEqual([
    ['own', '3 over 4 against 2 over 6. Press the cards that win, or War!'],
  ]);
});

test("a fraction's label stays on its cards @chromium @more", async ({ war, page }) => {
  await war.deal('#p1=3,4&p2=2,6&score=fraction&deck=A-10&ask=winner');
  await war.flip();
  const [label, cards] = await Promise.all(
    ['.sum', '.on-cards'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(label.y + label.height).toBeLessThanOrEqual(cards.y + cards.height);
});
