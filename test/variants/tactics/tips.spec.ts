import { describe, expect, it } from 'vitest';
import { tipFor } from '../../../src/variants/tactics/tips.ts';
import { person, pick, picking } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

describe('a tip', () => {
  it.each([
    ['winCheaply', '9 K Q 2 / 3 4 5 6', [0, 0]],
    [null, '9 K 3 2 / 3 4 5 6', [0, 0]],
    [null, 'K Q 9 2 / 3 4 5 6', []],
    ['warWhenBehind', '9 7 2 2 / 3 7 4 4', [0, 0, 0]],
    [null, '9 7 2 2 / 3 7 8 4', [0, 0, 0]],
    ['warWhenAhead', 'A A 2 7 3 3 / 4 4 5 7 2 2', [0, 0, 0, 0, 0, 0, 0]],
  ])('is %s in %s after %j', (tip, deal, picks) => {
    expect(tipFor(picking(deal, picks))).toBe(tip);
  });

  it('is given once a game', () => {
    expect(tipFor(picking('9 K Q J 10 / 3 4 5 6 2', [0, 0, 0, 0]))).toBeNull();
  });

  it("is on the table only in a player's first three games", () => {
    const page = openPage(picking('2 / 3'));
    const hasTip = (name, id) => {
      const players = [person(name), person('Grace')];
      const match = { ...picking('9 K Q 2 / 3 4 5 6', [], {}, { players }), id, origin: 'random' };
      page.send({ type: 'deal', match }, pick(0), pick(0));
      const status = page.text('[role=status]');
      page.send(...Array(6).fill(pick(0)));
      return status.includes('Tip: win with the weakest card');
    };
    const games = ['Ada', 'Ada', 'Ada', 'Ada', 'Bo'].map((name, game) => hasTip(name, `g${game}`));
    expect(games).toEqual([true, true, true, false, true]);
  });
});
