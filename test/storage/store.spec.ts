import { describe, expect, it } from 'vitest';
import { playOn } from '../../src/controller/play/new-match.ts';
import { ADA, BOTH, counting, deal, SKIP, STOP, UNDO } from '../support/match.ts';
import { fakeBrowser } from '../support/storage.ts';

/** Plays in a tab, and returns what the next tab to open has. */
async function after(play, browser = fakeBrowser()) {
  const tab = await browser.open();
  await play(tab);
  await tab.saved();
  return browser.open();
}

describe('the store', () => {
  it('saves every flip and every setting for the next tab', async () => {
    const { controller, settings } = await after(({ send, change }) => {
      send(deal(7), BOTH, ADA);
      change({ theme: 'dark' });
    });
    expect(controller.match.cursor).toEqual({ turn: 1, round: 0, flipped: [true, false] });
    expect(settings.value.theme).toBe('dark');
  });

  it.each([
    ['a stop', [BOTH, STOP], [1]],
    ['a stop that is looked back from', [BOTH, BOTH, STOP, { type: 'go-to', turn: 0 }], [2]],
    ['no stop that was undone', [BOTH, STOP, UNDO], []],
    ['the end after a stop that was undone', [BOTH, STOP, UNDO, SKIP], [30]],
    ['the end, whatever is replayed after it', [SKIP, UNDO, STOP, UNDO, SKIP], [30]],
  ])('counts %s', async (_, moves, turns) => {
    const { results } = await after(async ({ send, saved }) => {
      for (const move of [deal(12345), ...moves]) {
        send(move);
        await saved();
      }
    });
    expect(results().map((result) => result.turns)).toEqual(turns);
  });

  it('counts an endless deal that is played on once, by its winner', async () => {
    const { results } = await after(({ send, controller }) => {
      send(deal(1, 'a', { deck: '9-A', pickup: 'seat-order' }), SKIP);
      expect(controller.match.game.finish().ending.result).toBe('endless');
      send({ type: 'deal', match: playOn(controller.match, counting()) }, SKIP);
    });
    expect(results()).toMatchObject([{ result: expect.stringMatching(/^p/), setsRecords: false }]);
  });

  it('lets a stop replace an endless result, until the stop is undone', async () => {
    const { send, results } = await fakeBrowser().open();
    send(
      deal(1, 'a', { deck: '9-A', pickup: 'seat-order' }),
      SKIP,
      { type: 'go-to', turn: 1 },
      STOP,
    );
    expect(results()).toMatchObject([{ stopped: true, turns: 1 }]);
    send(UNDO);
    expect(results()).toMatchObject([{ result: 'endless' }]);
  });

  it('does not count a set-up deal', async () => {
    expect((await after(({ send }) => send(deal('K / 5'), BOTH))).results()).toEqual([]);
  });

  it('does not count a game again after the records are cleared', async () => {
    const { results } = await after(async ({ send, store }) => {
      send(deal(1), SKIP);
      expect(await store.edit(() => store.results.clear())).toBe(true);
      send(UNDO, SKIP);
    });
    expect(results()).toEqual([]);
  });

  it('sets all damaged data aside, says where once, and carries on', async () => {
    const browser = fakeBrowser();
    await browser.put('game', { key: 'game', value: { id: 7 }, time: 8e15, tab: '' });
    await browser.put('settings/theme', 'x');
    await browser.put('results/r', null);
    const { store, controller } = await after(({ store, send }) => {
      expect(store.validator.damagedParts.value).toEqual(['game', 'records', 'settings']);
      send(deal(7));
    }, browser);
    expect([controller.match.id, store.validator.damagedParts.value]).toEqual(['a', []]);
    expect(store.backup.damaged.map(({ text }) => text)).toEqual([
      expect.stringContaining('{"id":7}'),
      'null',
      'x',
    ]);
  });
});

describe('a game that gives way to a later one', () => {
  async function withSavedGame() {
    const browser = fakeBrowser();
    await after(({ send }) => send(deal(7, 'old'), BOTH), browser);
    return browser;
  }

  it('is the saved one, if play began while the database would not open', async () => {
    const browser = await withSavedGame();
    const tab = await browser.open({ read: 'UnknownError' });
    tab.send(deal(12345, 'new'), BOTH, BOTH);
    tab.fails.read = null;
    await tab.saved();
    expect([tab.controller.match.id, tab.store.dropped.value.id]).toEqual(['new', 'old']);
    expect((await browser.open()).controller.match).toMatchObject({ id: 'new', furthest: 2 });
  });

  it('is kept by a tab that has to follow another, and can be taken back', async () => {
    const browser = await withSavedGame();
    const [first, second] = [await browser.open(), await browser.open()];
    second.send(deal(8, 'new'));
    await second.saved();
    await first.saved();
    expect([first.controller.match.id, second.store.dropped.value]).toEqual(['new', null]);
    await first.store.resume(first.store.dropped.value);
    expect((await browser.open()).controller.match).toMatchObject({ id: 'old', furthest: 1 });
  });

  it('is no news if the player dealt over it, and reloaded at once', async () => {
    const browser = await withSavedGame();
    const tab = await browser.open();
    tab.send(deal(8, 'new'));
    tab.close();
    const { controller, store } = await browser.open();
    expect([controller.match.id, store.dropped.value]).toEqual(['new', null]);
  });
});
