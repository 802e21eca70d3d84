import { openDB } from 'idb';
import { roundAt } from '../../src/controller/play/cursor.ts';
import { newMatch } from '../../src/controller/play/new-match.ts';
import { keepAnswers } from '../../src/variants/maths/keep-answers.ts';
import { yetToAnswer } from '../../src/variants/maths/questions.ts';
import { ALL, answer, counting, SKIP, STOP } from './match.ts';
import { fakeBrowser } from './storage.ts';
import { readLink } from './variants.ts';

let games = 0;

/** A tab that keeps answers, in a browser of its own unless one is given. */
export async function device(browser = fakeBrowser()) {
  const tab = await browser.open();
  keepAnswers(tab, {});

  /** Deals to some typed names, as the start form does. A name may be `[name, animal]`. */
  function deal(names, link = '#deal=12345') {
    const id = `game${++games}`;
    const players = names.map((each, seat) => {
      const [name, animal = tab.named(name)?.animal] = [each].flat();
      return {
        id: tab.named(name)?.id ?? `${id}-${seat}`,
        name,
        computer: false,
        ...(animal && { animal }),
      };
    });
    tab.send({
      type: 'deal',
      match: { ...newMatch(readLink(link).value, players, counting()), id },
    });
  }
  /** Flips, and answers for everyone. The seats in `wrong` miss first. */
  function round(wrong = []) {
    tab.send(ALL);
    for (const seat of yetToAnswer(tab.controller.match)) {
      const { game, cursor } = tab.controller.match;
      const { score } = roundAt(game, cursor).plays[seat];
      if (wrong.includes(seat)) tab.send(answer(seat, score + 1));
      tab.send(answer(seat, score));
    }
  }
  return {
    ...tab,
    browser,
    deal,
    round,
    /** A whole game of Classic, which seat 0 wins. */
    play(...names) {
      deal(names);
      tab.send(SKIP);
    },
    /** Two rounds of times tables, in which seat 0 misses the first, and then a stop. */
    practise(...names) {
      deal(names, '#deal=1&facts=times-7,8');
      round([0]);
      round();
      tab.send(STOP);
    },
    forget: (name) => tab.store.edit(() => tab.store.forget(tab.named(name))),
    /** Who sat in each result. */
    seats: () => tab.results().map(({ players }) => players.map(({ name }) => name).join()),
    /** All that is in the database and in localStorage, as text. */
    async everything() {
      await tab.saved();
      const database = await openDB(browser.name);
      const rows = await database.getAll('entries');
      database.close();
      return JSON.stringify([rows, { ...browser.local }]);
    },
  };
}
