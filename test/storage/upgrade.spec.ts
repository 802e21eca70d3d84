import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { yetToAnswer } from '../../src/variants/maths/questions.ts';
import maths from '../released/database-2-maths.json';
import war from '../released/database-2-war.json';
import mathsFile from '../released/export-2-maths.json';
import warFile from '../released/export-2-war.json';
import note from '../released/local-storage-2-war.json';
import { ALL, scene } from '../support/match.ts';
import { expectWhole, fakeBrowser, restoredFrom } from '../support/storage.ts';

async function browserWith(stores, items) {
  const browser = fakeBrowser(items);
  await browser.withVersion2(stores);
  return browser;
}

describe('what version 2 stored', () => {
  it.each([
    ['three players in mid-war', war, warFile],
    ['a maths game in mid-question', maths, mathsFile],
  ])('opens whole from the database, twice, and from its export: %s', async (_, stores, file) => {
    const browser = await browserWith(stores);
    for (const tab of [await browser.open(), await browser.open()]) {
      expectWhole(tab, file);
      expect([tab.error(), tab.store.validator.damagedParts.value]).toEqual([null, []]);
    }
    expectWhole(await restoredFrom(JSON.stringify(file)), file);
  });

  it('comes back to the same tables', async () => {
    const [atWar, adding] = await Promise.all(
      [war, maths].map(async (stores) => (await browserWith(stores)).open()),
    );
    expect(scene(atWar.controller.match).sides.map(({ laid }) => laid.length)).toEqual([5, 1, 1]);
    expect(yetToAnswer(adding.controller.match)).toEqual([1]);
  });

  it('is followed by its note', async () => {
    const browser = await browserWith(war, note);
    await browser.open();
    const { controller, results, settings } = await browser.open();
    expect([controller.match.cursor.turn, results().length, settings.value.sound]).toEqual([
      110,
      6,
      true,
    ]);
    expect(Object.keys(browser.local)).toEqual(['war:result:torn']);
  });

  it('is followed by its note, even if the database is late', async () => {
    const tab = await (await browserWith(war, note)).open({ read: 'UnknownError' });
    tab.fails.read = null;
    await tab.saved();
    expect([tab.controller.match.cursor.turn, tab.results().length]).toEqual([110, 6]);
  });

  it('takes only the win from a note that play has gone on without', async () => {
    const browser = await browserWith(war);
    const first = await browser.open();
    first.send(ALL);
    await first.saved();
    Object.assign(browser.local, note);
    const { controller, results } = await browser.open();
    expect([controller.match.cursor.turn, results().length]).toEqual([18, 6]);
  });

  it('has its damage set aside, and the rest kept', async () => {
    const stores = { ...war, results: [...war.results, ['x', { id: 'x' }]] };
    const { store, results } = await (await browserWith(stores)).open();
    expect([store.validator.damagedParts.value, results().length]).toEqual([['records'], 5]);
    expect(store.backup.damaged.map(({ text }) => text).join()).toContain('{"id":"x"}');
  });
});

describe('an upgrade', () => {
  it('that fails half way leaves the old database as it was, and is tried again', async () => {
    const browser = await browserWith(war);
    const { clear } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.clear = () => {
      throw new Error('half way');
    };
    const tab = await browser.open().finally(() => (IDBObjectStore.prototype.clear = clear));
    const old = await openDB(browser.name);
    expect([tab.error(), old.version, await old.count('results')]).toEqual(['blocked', 2, 5]);
    old.close();
    await tab.saved();
    expectWhole(tab, warFile);
  });

  it('goes ahead once an old tab makes way', async () => {
    const browser = fakeBrowser();
    const old = await browser.withVersion2(war, { blocking: () => old.close() });
    expectWhole(await browser.open(), warFile);
  });
});
