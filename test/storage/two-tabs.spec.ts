import { describe, expect, it } from 'vitest';
import { endingOf } from '../../src/controller/play/match.ts';
import { drawBelow, newStream } from '../../src/rules/random.ts';
import { BOTH, deal, SKIP, STOP, UNDO } from '../support/match.ts';
import { fakeBrowser, newTab } from '../support/storage.ts';

const FULL = 'QuotaExceededError';
const THEMES = ['light', 'dark'];
const placeOf = (match) => [match.id, match.cursor, endingOf(match)?.reason];

/** Opens a tab whose database does not answer until `tab.wake` is called. */
async function openSlowly(browser) {
  const tab = newTab(browser);
  tab.fails.slow = new Promise((resolve) => (tab.wake = () => resolve((tab.fails.slow = null))));
  const opening = tab.store.open();
  await Promise.resolve();
  tab.pass(5000);
  await opening;
  return tab;
}

describe('two tabs, through failed and slow opens, lost connections, notes and imports', () => {
  it.each([1, 2, 3, 4, 5, 6])('keep the last thing that was done, seed %d', async (seed) => {
    const stream = newStream(seed);
    const pick = (choices) => choices[drawBelow(stream, choices.length)];
    const browser = fakeBrowser();
    const tabs = [await browser.open(), await browser.open()];
    /** What the players would say has happened. Only turns are kept of a result. */
    const truth = { game: null, theme: 'system', ends: new Map(), stops: new Map() };
    const files = [];

    function play(tab, move) {
      const before = tab.controller.match;
      tab.send(move);
      const { match } = tab.controller;
      if (match === before) return;
      truth.game = match;
      if (move === STOP) truth.stops.set(match.id, match.cursor.turn);
      else if (endingOf(match)) truth.ends.set(match.id, match.cursor.turn);
      else if (move === UNDO && endingOf(before)?.reason === 'stopped')
        truth.stops.delete(match.id);
    }

    async function reopen(place) {
      tabs[place].close();
      const how = pick([{}, { write: FULL }, { read: 'UnknownError' }, 'slowly']);
      tabs[place] = await (how === 'slowly' ? openSlowly(browser) : browser.open(how));
    }

    /** A tab that has not heard of a withdrawn stop would import it, so those are left out. */
    function importOld(tab) {
      const isStanding = ({ id }) => truth.ends.has(id) || truth.stops.has(id);
      const file = pick(files);
      tab.store.import([{ ...file, results: file.results.filter(isStanding) }]);
    }

    async function expectTruth() {
      for (const tab of tabs) {
        tab.wake?.();
        Object.assign(tab.fails, { read: null, write: null });
      }
      for (const tab of [...tabs, ...tabs]) await tab.store.sync.reread('all');
      const fresh = await browser.open();
      for (const tab of tabs) await tab.store.sync.reread('all');
      fresh.close();
      const counted = [...new Map([...truth.stops, ...truth.ends])].sort();
      for (const { controller, settings, results } of [fresh, ...tabs]) {
        expect(placeOf(controller.match)).toEqual(placeOf(truth.game));
        expect(settings.value.theme).toBe(truth.theme);
        expect(
          results()
            .map(({ id, turns }) => [id, turns])
            .sort(),
        ).toEqual(counted);
      }
    }

    play(tabs[0], deal(1, 'first', { deck: '9-A', 'turn-limit': 40 }));
    for (let step = 1; step <= 240; step++) {
      const place = pick([0, 1]);
      if (drawBelow(stream, 12) === 0) await reopen(place);
      const tab = tabs[place];
      tab.fails.write = pick([FULL, 'UnknownError', null, null]);
      tab.fails.lost = drawBelow(stream, 8) === 0;
      tab.deaf = pick([true, false]);

      const dealt = deal(step, `game-${step}`, { deck: '9-A', 'turn-limit': 40 });
      play(tab, pick([dealt, BOTH, BOTH, BOTH, BOTH, SKIP, STOP, STOP, UNDO, UNDO]));
      const theme = pick(THEMES);
      if (step % 7 === 0 && theme !== tab.settings.value.theme)
        tab.change({ theme: (truth.theme = theme) });
      if (step % 5 === 0) files.push(tab.store.backup);
      if (step % 9 === 0) importOld(tab);
      if (pick([true, false]) && !tab.fails.slow) await tab.saved();
      if (step % 20 === 0) await expectTruth();
    }
    expect(Math.min(truth.ends.size, truth.stops.size)).toBeGreaterThan(2);
  });
});
