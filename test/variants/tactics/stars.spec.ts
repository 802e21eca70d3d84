import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { saveMatch } from '../../../src/storage/saved-game.ts';
import { TacticsGame } from '../../../src/variants/tactics/rules.ts';
import { firstUnbeaten, ladderOf, starsOf } from '../../../src/variants/tactics/stars.ts';
import tacticsFile from '../../released/export-3-tactics.json';
import { person, pick, REDO, STOP, UNDO } from '../../support/match.ts';
import { fakeBrowser, restoredFrom } from '../../support/storage.ts';
import { DEALS, duel, movesToEnd, rival } from '../../support/rivals.ts';
import { readMatch } from '../../support/variants.ts';

const after = (match, ...moves) => moves.reduce(applyMove, match);
const ended = (match) => after(match, ...movesToEnd(match));
const held = ({ game, cursor }) => game.pilesAfter(cursor.turn)[0].length;

describe('the stars of a game', () => {
  it.each([
    ['lost', 26, 0],
    ['narrow', 32, 2],
    ['large', 34, 3],
  ])('in the %s one, with %i cards, are %i', (deal, cards, stars) => {
    const match = ended(duel(DEALS[deal]));
    expect([held(match), starsOf(match)]).toEqual([cards, stars]);
  });

  it('are one after an Undo, even across a reload, or after a pick is changed in History', () => {
    const begun = duel(DEALS.large);
    const [first] = movesToEnd(begun);
    const undone = readMatch(saveMatch(after(begun, first, UNDO)));
    const changed = after(begun, pick((first.place + 1) % 3), { type: 'go-to', turn: 0 });
    expect([undone, changed].map(ended).map(starsOf)).toEqual([1, 1]);
  });

  it('are not lost by looking back', () => {
    const begun = duel(DEALS.large);
    const looked = after(begun, ...movesToEnd(begun).slice(0, 4), { type: 'go-to', turn: 0 }, REDO);
    expect(starsOf(ended(looked))).toBe(3);
  });

  it('are none for a chosen deal, house rules, no name, two people or a stop', () => {
    const won = ended(duel(DEALS.large));
    const ruled = (rules) =>
      new TacticsGame(
        { ...won.game.setup, rules: { ...won.game.rules, ...rules } },
        won.game.picks,
        won.game.turns(won.furthest),
      );
    const changes = [
      { origin: 'number' },
      { game: ruled({ 'short-war': 'lose' }) },
      { game: ruled({ jokers: 0 }) },
      { players: [person(null), rival('easy')] },
      { players: [person('Ada'), person('Bo')] },
    ];
    expect(changes.map((change) => starsOf({ ...won, ...change }))).toEqual([0, 0, 0, 0, 0]);
    const begun = duel(DEALS.large);
    const stopped = after(begun, ...movesToEnd(begun).slice(0, -4), STOP);
    expect([held(stopped) > 27, starsOf(stopped)]).toEqual([true, 0]);
  });
});

describe('the ladder', () => {
  const ladder = (tab, name = 'Ada') => [...ladderOf(name, tab.results()).values()];
  const play = (tab, match) => tab.send({ type: 'deal', match }, ...movesToEnd(match));

  it("has a player's best from each rival, and suggests the first that is unbeaten", async () => {
    const tab = await fakeBrowser().open();
    const games = [
      ['large', 'easy'],
      ['narrow', 'easy'],
      ['narrow', 'hothead'],
      ['lost', 'show-off'],
    ];
    for (const [deal, level] of games) play(tab, { ...duel(DEALS[deal], level), id: deal + level });
    expect([ladder(tab), ladder(tab, 'Bo')]).toEqual([
      [3, 0, 2, 0, 0, 0],
      [0, 0, 0, 0, 0, 0],
    ]);
    expect(firstUnbeaten(ladderOf('Ada', tab.results())).id).toBe('show-off');
  });

  it('gains a star from a retry, though the loss stays, and keeps it whichever file comes first', async () => {
    const tab = await fakeBrowser().open();
    const match = duel(DEALS.large);
    tab.send({ type: 'deal', match }, ...movesToEnd(match, 'show-off', 'clever'));
    const before = tab.exported();
    tab.send({ type: 'go-to', turn: 0 }, ...movesToEnd(match));
    expect(tab.results()).toMatchObject([{ result: 'p2', stars: 1 }]);
    for (const files of [
      [before, tab.exported()],
      [tab.exported(), before],
    ]) {
      const other = await fakeBrowser().open();
      await other.import(files);
      expect(ladder(other)).toEqual([1, 0, 0, 0, 0, 0]);
    }
  });

  it('has one star for a win from release 3', async () => {
    const [game] = tacticsFile.results.filter(({ way }) => way === 'tactics');
    const old = (id, result, level, stopped = false) => ({
      ...game,
      ...{ id, result, stopped },
      players: [
        { name: null, computer: true, level },
        { name: 'Zoe', computer: false },
      ],
    });
    const results = [
      old('a', 'p2', 'clever'),
      old('b', 'p1', 'easy'),
      old('c', 'p2', 'sharp', true),
    ];
    const tab = await restoredFrom(JSON.stringify({ ...tacticsFile, results }));
    expect(ladder(tab, 'Zoe')).toEqual([0, 0, 0, 1, 0, 0]);
  });
});
