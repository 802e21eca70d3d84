import { describe, expect, it } from 'vitest';
import { saveSeat } from '../../../src/storage/saved-game.ts';
import {
  COMPUTER,
  deal,
  match,
  person,
  pick,
  picking,
  SKIP,
  STOP,
  UNDO,
} from '../../support/match.ts';
import { edited, openPage } from '../../support/page.ts';
import { rival } from '../../support/rivals.ts';

describe('the records dialog', () => {
  it('shows wins and records, and clears them only when asked twice', async () => {
    const { press, names, text, saved } = openPage({ ...match(12345), origin: 'random' });
    press('Skip to end', 'Menu', 'Records', 'Clear records', 'Cancel', 'Menu', 'Records');
    expect(names('dialog :is(li, h3, h4, dt, dd)').join(' | ')).toBe(
      [
        'Ada | Grace | Ada 1 | Grace 0 | Biggest war | 10 cards',
        'Classic between two | Shortest game | 30 turns | Longest game | 30 turns',
      ].join(' | '),
    );
    press('Clear records', 'Clear records');
    await edited({ saved });
    expect(text('dialog')).toContain('No games yet');
  });

  it("counts every way, with each player's animal, and no empty figure", () => {
    const { press, store, named, all, text } = openPage({
      ...match(1, [], { 'turn-limit': 45 }),
      origin: 'random',
    });
    store.players.change(named('Grace'), { animal: 'owl' });
    press('Skip to end', 'Menu', 'Records');
    const owners = all('dialog [data-animal=owl]').map(
      (owl) => owl.closest('li, h4').querySelector('bdi').textContent,
    );
    expect([owners.length > 1, new Set(owners)]).toEqual([true, new Set(['Grace'])]);
    expect(text('dialog')).not.toMatch(/–|Shortest/);
  });

  it("gives an old result's biggest war to all who were there", () => {
    const { press, names, store } = openPage(match(12345));
    const players = ['Cy', 'Di'].map((name) => ({ id: name, name }));
    const old = {
      id: 'old',
      time: 0,
      players: players.map(saveSeat),
      result: 'draw',
      turns: 9,
      biggestWar: 26,
    };
    store.import([{ ...store.backup, players, results: [old] }]);
    press('Skip to end', 'Menu', 'Records');
    expect(names('dialog .record').find((text) => text.includes('Cy'))).toContain('26 cards');
  });

  it('has the bests of those who have no page', () => {
    const { press, text } = openPage(
      match(12345, [], {}, { players: [{ ...person(null), animal: 'frog' }, COMPUTER] }),
    );
    press('Skip to end', 'Menu', 'Records');
    expect(text('dialog')).toContain('Other bests Frog Best run of wins 1 Biggest war 10 cards');
  });

  it('shows wins for each group of names', () => {
    const { press, names, send } = openPage(match(12345));
    press('Skip to end');
    send(deal(1, 'b', { players: 3 }), SKIP);
    press('Menu', 'Records');
    expect(names('dialog .name').sort()).toEqual(['Ada', 'Ada', 'Cy', 'Grace', 'Grace']);
  });

  it('says so if the clearing was not saved', async () => {
    const { press, text, fails, saved } = openPage(match(12345));
    fails.write = 'QuotaExceededError';
    press('Skip to end', 'Menu', 'Records', 'Clear records', 'Clear records');
    await edited({ saved });
    expect(text('.trouble [role=alert]')).toMatch(/not saved.*full/);
  });

  it('is explained at a stop, if the game has already counted for somebody else', () => {
    const { press, text, send } = openPage(match(1));
    press('Skip to end');
    expect(text('.end')).not.toContain('already counted');
    send({ type: 'go-to', turn: 1 }, STOP);
    expect(text('.end')).toContain('This game has already counted, as a win for Grace.');
  });

  it('tells the shortest game from the longest', () => {
    const { press, names, send } = openPage({ ...match(12345), origin: 'random' });
    send(SKIP, { type: 'deal', match: { ...match(1), id: 'b', origin: 'random' } }, SKIP);
    press('Menu', 'Records');
    expect(names('dialog dt, dialog dd').slice(-4)).toEqual([
      'Shortest game',
      '30 turns',
      'Longest game',
      '431 turns',
    ]);
  });
});

describe('Tactics in the records', () => {
  const against = (level, id) => ({
    ...picking('K 5 / 4 6', [], {}, { players: [person('Ada'), rival(level)] }),
    id,
    origin: 'random',
  });
  const ADA_WINS = [1, 0, 0, 0].map(pick);

  it("counts apart from the games of luck, by the computer's level", () => {
    const luck = match(12345, [], {}, { players: [person('Ada'), COMPUTER] });
    const { press, send, names } = openPage(luck);
    send(SKIP);
    for (const [id, level] of ['easy', 'sharp', 'sharp'].entries())
      send({ type: 'deal', match: against(level, `g${id}`) }, ...ADA_WINS);
    press('Menu', 'Records');
    expect(names('dialog :is(h3, .record > .note)')).toEqual([
      'Wins in 1 game',
      'Tactics',
      'Wins in 2 games',
      'Sharp counts the cards, and thinks ahead.',
      'Wins in 1 game',
      'Easy plays any card at all.',
    ]);
    expect(names('dialog .tally .name')).toEqual([
      'Ada',
      'Computer',
      'Ada',
      'Sharp',
      'Ada',
      'Easy',
    ]);
  });

  it('keeps the first end, and says so when Undo leads to another', () => {
    const { send, store, text, playback } = openPage(against('easy', 'a'));
    send(...[0, 0, 0, 0].map(pick), UNDO, UNDO, ...ADA_WINS);
    playback.finish();
    expect(store.results.all.value.map(({ result }) => result)).toEqual(['draw']);
    expect(text('.verdict')).toMatch(/Ada wins.*already counted, as a draw/);
  });
});
