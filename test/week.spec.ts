import { expect, it } from 'vitest';
import { counting } from './support/match.ts';
import { chooseFile, openPage } from './support/page.ts';
import { fakeBrowser } from './support/storage.ts';

const SIGNS = {
  '+': (x, y) => x + y,
  '−': (x, y) => x - y,
  '×': (x, y) => x * y,
  '÷': (x, y) => x / y,
};
const termsOf = (fact) => fact.match(/−?\d+/g).map((term) => Number(term.replace('−', '-')));
const signOf = (fact) => fact.split(' ')[1];
const keyOf = (fact) =>
  [signOf(fact), '+×'.includes(signOf(fact)) ? termsOf(fact).sort() : termsOf(fact)].join();
const keysOf = (facts) => [...new Set(facts.map(keyOf))].sort();

/** A teacher who watches one tablet, and writes down each first answer from what the page asks. */
function teacher() {
  const [tally, randomSeed] = [[], counting()];
  let [browser, page, game, date] = [fakeBrowser(), null, 0, ''];

  async function reload(link = '') {
    await page?.saved();
    page?.close();
    page = openPage(link, { ...(await browser.open()), randomSeed });
  }
  function give(number) {
    page.type("'s answer", String(number));
    page.all('.slate')[0].dispatchEvent(new Event('submit', { cancelable: true }));
  }
  /** Whoever is in `wrong` misses first. Returns the facts asked. */
  function round({ wrong = [], again = false } = {}) {
    if (!page.field("'s answer")) page.controller.flipAll();
    const asked = [];
    while (page.field("'s answer")) {
      const name = page.field("'s answer").getAttribute('aria-label').split("'")[0].toLowerCase();
      const fact = page.text('.equation').replace(' =', '');
      const answer = SIGNS[signOf(fact)](...termsOf(fact));
      const right = !wrong.includes(name);
      if (!again && !name.startsWith('player'))
        tally.push({ name, date, game, fact, given: right ? answer : answer + 1, right });
      if (!right) give(answer + 1);
      give(answer);
      asked.push(fact);
    }
    page.pass(5000);
    return asked;
  }

  return {
    tally,
    reload,
    round,
    page: () => page,
    async lesson(day, link, ...names) {
      browser.morning = new Date(2027, 0, day, 9).getTime();
      date = `2027-01-0${day}`;
      await reload(link);
      names.forEach((name, seat) => page.type(`Player ${seat + 1} name`, name));
      page.press('Deal');
      page.all('dialog .primary')[0]?.click();
      game++;
    },
    rematch() {
      page.press('Rematch');
      game++;
    },
    exported() {
      page.press('Menu', 'Export or import', 'Export', 'Close');
      return page.downloads.at(-1).text;
    },
    async import(file) {
      page.press('Menu', 'Export or import');
      await chooseFile(page, file);
      page.button('Same player')?.click();
      await page.saved();
      expect(page.text('.success')).toContain('Imported.');
      page.press('Close');
    },
    async changeTablet() {
      browser = fakeBrowser();
      await reload();
    },
  };
}

it('a week of games leaves Progress and the CSV equal to a tally of them', async () => {
  const { tally, lesson, round, reload, rematch, exported, page, ...tablet } = teacher();

  await lesson(4, '#facts=times-7,8&each=1', 'Ada', 'Ben');
  const [missed] = round({ wrong: ['ada'] });
  // A miss comes back until it has been right twice.
  for (const wrong of [[], ['ben']]) {
    rematch();
    expect(keyOf(round({ wrong })[0])).toBe(keyOf(missed));
  }

  await lesson(5, '#facts=subtract-20', 'Cy', ' ADA ');
  round({ wrong: ['cy'] });
  page().press('Undo');
  round({ wrong: ['ada'], again: true });
  const older = exported();
  await reload();
  round({ wrong: ['ada'] });

  await lesson(6, '#facts=divide-2,5', 'ben', '');
  round({ wrong: ['ben', 'player 2'] });
  round();

  await lesson(7, '#score=sum&deck=A-10&ask=score&deal=2', 'Ben', 'Cy');
  round({ wrong: ['cy'] });
  page().controller.flipAll();
  await reload();
  round();

  const newer = exported();
  await tablet.changeTablet();
  await lesson(8, '#facts=doubles', 'Dee', 'Ada');
  round({ wrong: ['dee'] });
  for (const file of [newer, newer, older]) await tablet.import(file);
  expect(page().controller.match.players[0].name).toBe('Dee');
  await reload();

  const { press, names, downloads } = page();
  press('Menu', 'Progress', 'Download CSV');
  const children = names('[role=rowheader]').sort();
  expect([children, tally.length]).toEqual([['Ada', 'Ben', 'Cy', 'Dee'], 18]);
  const answersOf = (child) => tally.filter(({ name }) => name === child.toLowerCase());
  expect(downloads[0].text.replace(/,\r/g, ',0.0\r').split('\r\n').slice(1, -1)).toEqual(
    children.flatMap((child) =>
      answersOf(child).map(({ date, fact, given, right }) =>
        [child, date, fact, given, right ? 'yes' : 'no', '0.0'].join(),
      ),
    ),
  );

  for (const child of children) {
    const answers = answersOf(child);
    const asked = keysOf(answers.map(({ fact }) => fact));
    const toPractise = asked.filter((key) =>
      answers
        .filter(({ fact }) => keyOf(fact) === key)
        .slice(-2)
        .some(({ right }) => !right),
    );
    const games = [...new Set(answers.map(({ game }) => game))].reverse().map((each) => {
      const inGame = answers.filter(({ game }) => game === each);
      return `${inGame.filter(({ right }) => right).length} of ${inGame.length}`;
    });
    press(child);
    expect(names('.last-games b')).toEqual(games);
    expect(keysOf(names('.to-practise li').map((fact) => fact.split(' =')[0]))).toEqual(toPractise);
    expect(keysOf(names('td.toPractise .unseen'))).toEqual(toPractise);
    expect(keysOf(names('td:is(.known, .learning) .unseen'))).toEqual(
      asked.filter((key) => !toPractise.includes(key)),
    );
    press(`Close ${child}`);
  }
});
