import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Game } from '../../../src/rules/game.ts';
import { openCards, TACTICS, TacticsGame } from '../../../src/variants/tactics/rules.ts';
import { anySetupWith, forAll } from '../../support/arbitraries.ts';
import { ranks } from '../../support/cards.ts';
import { MATCHED, NO_WAR, playedOut, tactics } from '../../support/tactics.ts';

const openAfter = (game, turns) => ranks(game.positionAfter(turns).holdings.map(openCards));

describe('in Tactics', () => {
  it('the top three cards of each pile lie open', () => {
    expect(openAfter(tactics('5 K 2 9 / Q 3'), 0)).toBe('5 K 2 / Q 3');
  });

  it('a picked card is played, and the others keep their order', () => {
    const game = tactics(NO_WAR, [[0, 2]]);
    expect([ranks(game.turn(1).table), game.turn(1).taker]).toEqual(['5 / 7', 1]);
    expect(openAfter(game, 1)).toBe('K 2 9 / Q 3 4');
  });

  it('matching a card declares war, and the other open cards go down first', () => {
    const game = tactics(MATCHED, [[0, 1]]);
    expect(ranks(game.turn(1).table)).toBe('5 K 2 9 A / 5 3 7 4 8');
    expect(game.pilesAfter(1).map(({ length }) => length)).toEqual([10, 0]);
  });

  it('the deal number says who leads first', () => {
    const orders = [1, 2, 3, 4].map((deal) => tactics(deal, [], { players: 3 }).orderAfter(0));
    expect(orders.map((order) => order.join(''))).toEqual(['012', '120', '201', '012']);
  });

  it('whoever took the table leads, or else the next who can flip', () => {
    expect(tactics(NO_WAR, [[0, 2]]).orderAfter(1)).toEqual([1, 0]);
    expect(tactics('2 3 / K / 4 5').orderAfter(1)).toEqual([2, 0]);
  });

  it('a pick keeps the turns before it, and drops the picks after it', () => {
    const game = tactics(1, [[1, 2], [2, 2], [1]]);
    const other = game.withPick(1, 1, 0);
    expect(other.picks).toEqual([
      [1, 2],
      [2, 0],
    ]);
    expect(other.turn(1)).toBe(game.turn(1));
    expect(other.turn(2)).toEqual(tactics(1, other.picks).turn(2));
  });

  it('always picking the top card gives the game in which won cards are kept', () => {
    forAll([anySetupWith(TACTICS)], (setup) => {
      const game = playedOut(new TacticsGame(setup), () => 0);
      const kept = new Game({ ...setup, rules: { ...setup.rules, choose: undefined } });
      expect([game.finish(), game.turns(60)]).toEqual([kept.finish(), kept.turns(60)]);
    });
  });

  it('no card is lost or doubled, whatever is picked', () => {
    const sorted = (piles) => piles.flat().map(JSON.stringify).sort();
    forAll([anySetupWith(TACTICS), fc.infiniteStream(fc.nat(2))], (setup, places) => {
      const game = playedOut(new TacticsGame(setup), (game, turn, made) => {
        const holding = game.positionAfter(turn).holdings[game.orderAfter(turn)[made]];
        return places.next().value % openCards(holding).length;
      });
      game.turns(60).forEach(({ taker, table }, before) => {
        const unclaimed = taker === null ? table : [];
        expect(sorted([...game.pilesAfter(before + 1), ...unclaimed])).toEqual(
          sorted(game.pilesAfter(0)),
        );
      });
    });
  });
});
