import { describe, expect, it } from 'vitest';
import { device } from '../support/devices.ts';
import { person } from '../support/match.ts';
import { restoredFrom } from '../support/storage.ts';

describe('a player', () => {
  it('is made by the first Deal, and found again by any spelling', async () => {
    const tab = await device();
    tab.play(["D'Arcy", 'owl'], 'Bo');
    tab.play('Bo', 'd’arcy');
    await tab.saved();
    expect((await tab.browser.open()).people()).toMatchObject([
      { name: "D'Arcy", animal: 'owl' },
      { name: 'Bo' },
    ]);
  });

  it('is renamed in the results, the game in hand and the start form', async () => {
    const tab = await device();
    tab.play('Sma', 'Bo');
    tab.change({ players: [person('sma'), person('Bo')] });
    tab.store.rename(tab.named('Sma'), 'Sam');
    expect([
      tab.seats(),
      tab.controller.match.players[0].name,
      tab.settings.value.players[0].name,
    ]).toEqual([['Sam,Bo'], 'Sam', 'Sam']);
  });

  it('is merged with others by links alone, and any of them can be separated again', async () => {
    const tab = await device();
    for (const name of ['Sam', 'Sammy', 'Samuel']) tab.practise(name, 'Bo');
    const { results, answers } = tab.store.backup;
    const { players } = tab.store;
    const sammy = tab.named('Sammy');
    players.merge(sammy, tab.named('Samuel'));
    players.merge(tab.named('Sam'), tab.named('Sammy'));
    expect([tab.names(), tab.answersOf('Sam').length]).toEqual([['Bo', 'Sam'], 6]);
    expect(tab.store.backup).toMatchObject({ results, answers });
    players.separate(tab.named('Sam'), sammy.records[0]);
    expect(tab.seats()).toEqual(['Sam,Bo', 'Sammy,Bo', 'Sam,Bo']);
  });

  it('can give chosen games to a new player, which outlives forgetting the old one', async () => {
    const tab = await device();
    tab.practise(['Sam', 'owl'], 'Bo');
    tab.practise('Sam', 'Cy');
    tab.store.players.transfer([{ game: tab.results()[0].id, seat: 0 }], 'Sam T');
    await tab.forget('Sam');
    for (const each of [tab, await restoredFrom(tab.exported())])
      expect([
        each.results().map(({ players }) => players[0].name),
        each.answersOf('Sam T').length,
      ]).toEqual([['Sam T', null], 2]);
  });
});
