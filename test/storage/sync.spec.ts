import { deleteDB, openDB } from 'idb';
import { describe, expect, it, vi } from 'vitest';
import { VERSION } from '../../src/storage/current.ts';
import { device } from '../support/devices.ts';
import { BOTH, deal, SKIP } from '../support/match.ts';
import { fakeBrowser, newTab } from '../support/storage.ts';

const FULL = 'QuotaExceededError';

describe('when a write fails', () => {
  it('neither a game nor its win is saved, and both arrive once there is room', async () => {
    const browser = fakeBrowser();
    const tab = await browser.open();
    tab.send(deal(12345), BOTH);
    await tab.saved();
    tab.fails.write = FULL;
    tab.send(SKIP);
    expect([await tab.saved(), tab.error()]).toEqual([false, 'full']);
    const other = await browser.open();
    expect([other.controller.match.cursor.turn, other.results()]).toEqual([1, []]);

    await tab.saved();
    tab.fails.write = null;
    tab.pass(5000);
    await new Promise((resolve) =>
      other.store.results.all.subscribe((results) => results.length > 0 && resolve()),
    );
    expect([other.controller.match.cursor.turn, other.results().length]).toEqual([30, 1]);
    await tab.saved();
    expect(tab.error()).toBeNull();
  });

  it("a newer version's database is left alone, and the game plays on", async () => {
    const browser = fakeBrowser();
    const newer = await openDB(browser.name, VERSION + 1);
    const tab = await browser.open();
    tab.send(deal(7), SKIP);
    expect([await tab.saved(), tab.error()]).toEqual([false, 'newer']);
    tab.close();
    expect([newer.objectStoreNames.length, { ...browser.local }, tab.results().length]).toEqual([
      0,
      {},
      1,
    ]);
  });

  it('a database that never answers does not keep the page blank', async () => {
    const tab = newTab(fakeBrowser(), { slow: new Promise(() => {}) });
    const opening = tab.store.open();
    await Promise.resolve();
    tab.pass(5000);
    await opening;
    expect(tab.error()).toBe('blocked');
  });

  it('a write that never settles is reported, and tried again', async () => {
    const browser = fakeBrowser();
    const tab = await browser.open();
    const { write } = tab.database;
    await new Promise((resolve) => {
      tab.database.write = () => (resolve(), new Promise(() => {}));
      tab.send(deal(7), BOTH);
    });
    tab.database.write = write;
    tab.pass(6000);
    expect(tab.error()).toBe('lost');
    await new Promise((resolve) => tab.store.sync.error.subscribe((error) => error ?? resolve()));
    expect((await browser.open()).controller.match.cursor.turn).toBe(1);
  });

  it('a connection that is lost is made anew, with no fuss', async () => {
    const browser = fakeBrowser();
    const tab = await browser.open();
    tab.fails.lost = true;
    tab.send(deal(7), BOTH);
    expect([await tab.saved(), tab.error()]).toEqual([true, null]);
    expect((await browser.open()).controller.match.cursor.turn).toBe(1);
  });

  it('a connection that cannot be made anew is called lost', async () => {
    const tab = await fakeBrowser().open();
    tab.fails.read = tab.fails.write = 'UnknownError';
    tab.send(deal(7));
    expect([await tab.saved(), tab.error()]).toEqual([false, 'lost']);
  });
});

describe("when the site's data is cleared under an open page", () => {
  it('its next move saves the game, its players and the settings again, and nothing else', async () => {
    const tab = await device();
    const { browser } = tab;
    tab.change({ theme: 'dark' });
    tab.practise('Ada', 'Zed');
    tab.deal(['Ada', 'Bo']);
    await tab.saved();
    await deleteDB(browser.name);
    tab.send(BOTH);
    await tab.saved();
    for (const { controller, settings, store, names } of [tab, await browser.open()]) {
      expect([controller.match.cursor.turn, settings.value.theme, names()]).toEqual([
        1,
        'dark',
        ['Ada', 'Bo'],
      ]);
      expect(store.backup).toMatchObject({ results: [], answers: [] });
    }
  });
});

describe('another tab', () => {
  it('reads only what changed', async () => {
    const browser = fakeBrowser();
    const [first, second] = [await browser.open(), await browser.open()];
    first.send(deal(7, 'a'));
    await first.saved();
    await second.saved();
    second.database.read = vi.fn(second.database.read);
    first.send(SKIP);
    await first.saved();
    await second.saved();
    expect([second.database.read.mock.calls, second.results().length]).toEqual([
      [[['results/a', 'game']]],
      1,
    ]);
    await first.store.edit(() => first.store.results.clear());
    await second.saved();
    expect(second.results()).toEqual([]);
  });
});
