import { describe, expect, it } from 'vitest';
import exported from '../released/export-1.json';
import version1 from '../released/local-storage-1.json';
import { BOTH, deal, scene, SKIP, STOP, UNDO } from '../support/match.ts';
import { asVersion1, fakeBrowser } from '../support/storage.ts';

const TORN = 'war:damaged:result:torn:1';
const edited = (key, changes) => JSON.stringify({ ...JSON.parse(version1[key]), ...changes });
const [RESULT] = Object.keys(version1).filter((key) => key.startsWith('war:result:'));

function expectAllOfVersion1({ controller, settings, results, store }) {
  const byId = (one, other) => one.id.localeCompare(other.id);
  const named = results().map(asVersion1);
  expect(scene(controller.match).sides.map(({ toPlay }) => toPlay)).toEqual([22, 17]);
  expect(asVersion1(controller.match)).toMatchObject({
    names: ['Zoë', 'Player 2'],
    guesses: exported.game.guesses,
  });
  const names = settings.value.players.map(({ name }) => name ?? '');
  expect({ ...asVersion1(settings.value), names }).toMatchObject(exported.settings);
  expect(named.sort(byId)).toMatchObject(exported.results.toSorted(byId));
  expect(store.backup.damaged).toEqual([{ where: TORN, text: version1[TORN] }]);
}

describe("version 1's localStorage", () => {
  it("opens whole, and moves to the database, leaving other pages' keys", async () => {
    const browser = fakeBrowser({ ...version1, theirs: 'x' });
    expectAllOfVersion1(await browser.open());
    expect(Object.keys(browser.local)).toEqual([TORN, 'theirs']);
    expectAllOfVersion1(await browser.open());
  });

  it.each([
    ['there is no database', { read: 'SecurityError' }],
    ['the database is full', { write: 'QuotaExceededError' }],
  ])('opens, and stays as it is, if %s', async (_, fails) => {
    const browser = fakeBrowser(version1);
    expectAllOfVersion1(await browser.open(fails));
    expect({ ...browser.local }).toEqual(version1);
  });

  it('gives up results that turn up later, but never replaces newer play', async () => {
    const browser = fakeBrowser(version1);
    const first = await browser.open();
    first.send(deal(7), BOTH);
    await first.saved();
    Object.assign(browser.local, version1, { 'war:result:new': edited(RESULT, { id: 'new' }) });

    const second = await browser.open();
    expect([second.controller.match.id, second.results().length]).toEqual(['a', 6]);
    expect(Object.keys(browser.local).sort()).toEqual([TORN]);
  });

  it('lets the game in hand undo its stop', async () => {
    const cursor = { turn: 3, round: 0, flipped: [false, false] };
    const game = edited('war:game', { id: 'g', cursor, stopped: true, counted: true });
    const tab = await fakeBrowser({
      'war:game': game,
      'war:result:g': edited(RESULT, { id: 'g' }),
    }).open();
    expect(tab.results()).toHaveLength(1);
    tab.send(UNDO);
    expect(tab.results()).toEqual([]);
  });

  it('keeps a damaged key, and reports it once', async () => {
    const browser = fakeBrowser({ 'war:game': '{' });
    const [first, second] = [await browser.open(), await browser.open()];
    expect([first, second].map(({ store }) => store.validator.damagedParts.value)).toEqual([
      ['game'],
      [],
    ]);
    expect([{ ...browser.local }, second.store.backup.damaged]).toEqual([
      { 'war:game': '{' },
      [{ where: 'war:game', text: '{' }],
    ]);
  });
});

describe("a closing page's note", () => {
  it('carries a game and its win through full storage, until there is room', async () => {
    const browser = fakeBrowser();
    const first = await browser.open({ write: 'QuotaExceededError' });
    first.send(deal(12345), BOTH);
    first.close();
    const second = await browser.open({ write: 'QuotaExceededError' });
    second.send(SKIP);
    second.close();
    expect(Object.keys(browser.local)).toHaveLength(1);

    await browser.open();
    expect({ ...browser.local }).toEqual({});
    const { controller, results } = await browser.open();
    expect([controller.match.cursor.turn, results().length]).toEqual([30, 1]);
  });

  it('is left even if the database never opened', async () => {
    const browser = fakeBrowser();
    const tab = await browser.open({ read: 'UnknownError' });
    tab.send(deal(7), BOTH);
    tab.close();
    expect((await browser.open()).controller.match.furthest).toBe(1);
  });

  it('does not replace a later stop', async () => {
    const browser = fakeBrowser();
    const [stale, other] = [await browser.open(), await browser.open()];
    stale.send(deal(1), BOTH);
    await stale.saved();
    await other.saved();
    stale.send(STOP);
    stale.close();
    other.send(BOTH, STOP);
    await other.saved();
    expect((await browser.open()).results()).toMatchObject([{ turns: 2 }]);
  });

  it('is passed over if play has gone on elsewhere', async () => {
    const browser = fakeBrowser();
    const [closing, other] = [await browser.open({ write: 'UnknownError' }), await browser.open()];
    closing.send(deal(7, 'old'));
    closing.close();
    other.send(deal(8, 'new'));
    await other.saved();
    expect((await browser.open()).controller.match.id).toBe('new');
  });
});
