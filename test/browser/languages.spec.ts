import { LANGUAGE_NAMES } from '../../src/messages/languages.ts';
import { DOUBLE_WAR, ENDLESS, expect, SIZES, test } from './fixtures.ts';
import { de, en, es, fr } from './translations.ts';

/** Text that runs out of the thing that it is written on, or off the screen, or over other text. */
function strayText() {
  const within = document.querySelector('dialog[open]') ?? document.querySelector('.room');
  const HOLDERS =
    'button, label, th, td, .status-bar, .plate, .score, .step, .slate, .caption, .paper, .end, .room';
  const LAYERS = '.sheet-top, .done, footer, .primary, .caption, .algorithm, .log, .panel, .felt';
  const lines = [];
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    const isCovered =
      parent.closest('.table') && within.querySelector('.end, .slate') && !parent.closest('.slate');
    if (
      !data.trim() ||
      isCovered ||
      !parent.checkVisibility() ||
      parent.closest(
        '.unseen, h1, .face, .mini-card, .war-banner, .values, .arrow.taken, .bar-chart svg',
      )
    )
      continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const holder = parent.closest(HOLDERS);
    const room = (
      holder.matches('g.step') ? holder.firstElementChild : holder
    ).getBoundingClientRect();
    for (const box of range.getClientRects()) lines.push({ text: data.trim(), box, room, parent });
  }
  const isOut = ({ box, room }) =>
    box.width > 0 &&
    (box.left < Math.max(room.left, 0) - 1 || box.right > Math.min(room.right, innerWidth) + 1);
  // Rows that scroll under a title or a button are not what is looked for.
  const overlap = (one, other) =>
    one.parent !== other.parent &&
    Math.abs(one.box.top - other.box.top) < 3 &&
    one.parent.closest(LAYERS) === other.parent.closest(LAYERS) &&
    Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left) > 2;
  const cutChoices = [...within.querySelectorAll('select')]
    .filter((each) => each.checkVisibility())
    .flatMap((select) => {
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
        font: getComputedStyle(select).font,
      });
      return [...select.options]
        .map(({ text }) => text)
        .filter((text) => pen.measureText(text).width > select.clientWidth - 34);
    });
  return [
    ...lines
      .filter((line) => isOut(line) || lines.some((other) => overlap(line, other)))
      .map(({ text }) => text),
    ...cutChoices,
  ];
}

for (const words of [en, es, fr, de]) {
  // German has the longest words.
  test.describe(`in ${LANGUAGE_NAMES[words.language]} ${words === de ? '' : '@more'}`, () => {
    test.use({ locale: words.language, viewport: SIZES[0], hasTouch: true });

    async function pressButton(war, name) {
      if (!(await war.button(name).last().isVisible()))
        await war.button(words.menu.title).dispatchEvent('click');
      await war.button(name).last().dispatchEvent('click');
    }

    test('no text is cut or overlaps on a small phone @chromium', async ({ war, page }) => {
      const found = new Set();
      const look = async () => {
        await page.evaluate(() =>
          document.fonts.ready.then(() => new Promise(requestAnimationFrame)),
        );
        for (const text of await page.evaluate(strayText)) found.add(text);
      };
      const press = async (...names) => {
        for (const name of names) {
          await pressButton(war, name);
          await look();
        }
      };
      const sheet = async (title, ...names) => {
        await press(title, ...names);
        await war.button(words.sheets.close(title)).dispatchEvent('click');
      };
      const { controls, start, algorithm, lab } = words;

      await war.open(DOUBLE_WAR);
      await expect(page.locator('html')).toHaveAttribute('lang', words.language);
      await sheet(words.teachers.title);
      await press(start.deal, controls.flipAll(2), controls.flipAll(2));
      await sheet(algorithm.title, algorithm.outline);
      await sheet(words.menu.title);
      await sheet(words.menu.settings);
      await press(controls.flipAll(2));
      for (const { title } of [words.history, words.help, words.transfer]) await sheet(title);

      await war.open('#deal=4&players=4&won-cards=shuffled');
      await sheet(words.rules.title);
      await press(start.deal, controls.autoplay, controls.skip);
      await sheet(words.records.title);
      await press(lab.title);
      await war.field(lab.numberOfGames).fill(words.number(1000));
      await press(lab.questions.seats[0]);
      await expect(war.status).toContainText(lab.done(1, 1000));
      await press(lab.repeat);

      await war.open('#deal=3&players=4&score=digits&deck=A-9&ask=winner');
      await look();
      await press(start.deal, controls.flipAll(4), words.practice.war);
      await war.open('#p1=9,2&p2=7,6&score=sum&deck=A-10&ask=score');
      await press(
        start.deal,
        words.sheets.startNew,
        controls.flipAll(2),
        '1',
        words.practice.check,
      );
      await page.keyboard.type('11\n13\n');
      await look();
      expect([...found]).toEqual([]);
    });

    test('How it works keeps its whole title on a phone held sideways @chromium @more', async ({
      war,
      page,
    }) => {
      await page.setViewportSize({ width: 568, height: 260 });
      await war.open(DOUBLE_WAR);
      for (const name of [words.start.deal, words.algorithm.title]) await pressButton(war, name);
      await page.evaluate(() => document.fonts.ready);
      const [cut, height] = await page
        .locator('.panel h2')
        .evaluate((title) => [title.scrollWidth - title.clientWidth, title.offsetHeight]);
      expect(cut).toBe(0);
      expect(height).toBeLessThanOrEqual(44);
    });

    test('the odds and an endless deal’s buttons fit a small phone @chromium @more', async ({
      war,
      page,
    }) => {
      const { controls, start, odds, history } = words;
      await war.stopClock();
      const expectToFit = async (...names) => {
        for (const name of names) await pressButton(war, name);
        await page.clock.runFor(200);
        if (names.includes(odds.title) || names.includes(controls.autoplay))
          await expect(page.locator('.lead')).toContainText('%');
        expect(await page.evaluate(strayText)).toEqual([]);
      };

      await war.open(ENDLESS);
      await expectToFit(start.deal, controls.skip, history.title);
      await war.open('#deal=4&turn-limit=100');
      await expectToFit(start.deal);
      await expectToFit(odds.title);
      await expectToFit(controls.autoplay);
      await war.open('#deal=4&players=4&turn-limit=100');
      await expectToFit(start.deal, words.sheets.startNew, controls.autoplay);
    });
  });
}

test('the Menu changes the language in mid-war, and it is remembered', async ({ war, page }) => {
  await war.deal('#p1=K,2,2&p2=K,3,3');
  await war.flip();
  await war.within('Settings', () => war.field('Language').selectOption('Français'));
  for (const reload of [false, true]) {
    if (reload) await war.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(war.status).toContainText('Bataille');
    await expect(page.getByRole('img', { name: 'Roi de pique' })).toHaveText(/R\s*R/);
  }
});
