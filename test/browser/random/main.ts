// Too long for tests.html, and slow in jsdom, so ../random.spec.ts runs it in a page of its own.
import { expect, it } from 'vitest';
import { runSpecs } from '../../page/run.ts';
import { counting } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { fakeBrowser } from '../../support/storage.ts';
import { playAtRandom, pressAndRead } from './play.ts';

/** The page on fakes, whose saves last from game to game. */
async function onFakes() {
  const [browser, randomSeed] = [fakeBrowser(), counting()];
  const open = async () => openPage('', { ...(await browser.open()), randomSeed });
  let page = await open();
  return {
    deal(link) {
      page.commands.arrive(link);
      page.type('Player 1 name', 'Ada');
      page.type('Player 2 name', 'Grace');
      page.all('form .primary')[0].click();
      page.button('Start new game')?.click();
    },
    pressAndRead,
    pass: (milliseconds) => page.pass(milliseconds),
    async reload() {
      page.close();
      page = await open();
    },
  };
}

void runSpecs({
  'random.spec.ts': () => {
    it.each([2, 3, 4])('plays 20 games by %d', async (players) =>
      playAtRandom({ players, games: 20 }, await onFakes(), expect),
    );
  },
});
