import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shuffle } from '../../../src/rules/deck.ts';
import { newStream } from '../../../src/rules/random.ts';
import { LEVELS, think } from '../../../src/variants/tactics/levels.ts';
import { openCards, TACTICS, TacticsGame } from '../../../src/variants/tactics/rules.ts';
import { visibleState } from '../../../src/variants/tactics/visible.ts';
import { anyDealNumber, anyRulesWith, forAll } from '../../support/arbitraries.ts';
import { ranks } from '../../support/cards.ts';
import { pickOf, playedOut, tactics } from '../../support/tactics.ts';

describe('Clever plays', () => {
  it.each([
    ['the cheapest card that wins', '8 / K 9 8', 1, {}, 1],
    ['a tie, if it cannot win', '8 / 2 7 8', 1, {}, 2],
    ['its worst, if it cannot tie', 'A / K 2 7', 1, {}, 1],
    ['a lead that no open card can beat', 'A 5 Q / J 3 4 K', 0, {}, 2],
    ['a lead that ties the best open card', '5 J 2 / J 3 4', 0, {}, 1],
    ['with an eye on those still to pick', '4 / 5 K 9 / 8 2 3', 1, {}, 2],
    ['the highest card that wins, in Peace', '8 / 2 7 9', 1, { wins: 'low' }, 1],
    ['a low ace as its worst', 'K / 2 A 7', 1, { aces: 'low' }, 1],
    ['a two, where that beats an ace', 'A / 3 A 2', 1, { aces: 'lose-to-two' }, 2],
  ])('%s', (_, piles, made, rules, place) => {
    expect(pickOf('clever', tactics(piles, [], rules), 0, made)).toBe(place);
  });
});

describe('Easy', () => {
  it('picks each card about as often, and the same again for the same go', () => {
    const picks = Array.from({ length: 300 }, (_, deal) => pickOf('easy', tactics(deal + 1)));
    for (const place of [0, 1, 2])
      expect(picks.filter((pick) => pick === place).length).toBeGreaterThan(80);
    expect(picks.map((_, deal) => pickOf('easy', tactics(deal + 1)))).toEqual(picks);
  });
});

describe('Sharp', () => {
  it('declares a war that it will win, where Clever takes two cards and loses', () => {
    const game = tactics('5 K 7 / 5 6 8');
    const [clever, sharp] = ['clever', 'sharp'].map((level) => pickOf(level, game, 0, 1));
    const won = (place) =>
      game.withPick(0, 0, 0).withPick(0, 1, place).turn(1).after.holdings[1].won;
    expect([clever, sharp, won(clever).length, won(sharp).length]).toEqual([1, 0, 2, 6]);
  });

  it('thinks in many short spells', () => {
    expect([...think('sharp', visibleState(tactics(1), 0, 0))].length).toBeGreaterThan(20);
  });
});

it.each(LEVELS)('%s picks the same, however the hidden cards lie', (level) => {
  const anyGo = fc.tuple(fc.nat(1), fc.nat(1));
  const check = (rules, dealNumber, seed, [wanted, made]) => {
    const dealt = new TacticsGame({ dealNumber, piles: null, rules }).pilesAfter(0);
    const game = new TacticsGame({ dealNumber, piles: dealt, rules });
    const turns = game.endingAfter(wanted) || game.turn(1).rounds.length > 1 ? 0 : wanted;
    const seen = 3 + turns;
    const hidden = [
      ...shuffle(
        dealt.flatMap((pile) => pile.slice(seen)),
        newStream(seed),
      ).cards,
    ];
    const piles = dealt.map((pile) => pile.map((card, at) => (at < seen ? card : hidden.pop())));
    const other = new TacticsGame({ dealNumber, piles, rules });
    expect(pickOf(level, other, turns, made)).toBe(pickOf(level, game, turns, made));
  };
  forAll(
    [anyRulesWith(TACTICS), anyDealNumber, anyDealNumber, anyGo],
    check,
    level === 'sharp' ? 10 : 40,
  );
});

// Sharp's lead over Clever takes hundreds of slow games to show, so `npm run bench` measures it.
it('Clever beats Easy in most games', () => {
  const levels = ['clever', 'easy'];
  const results = Array.from({ length: 100 }, (_, deal) => tactics(deal + 1, [], { jokers: 2 }))
    .map((start) =>
      playedOut(start, (game, turn, made) =>
        pickOf(levels[game.orderAfter(turn)[made]], game, turn, made),
      ),
    )
    .map((game) => game.finish().ending.result);
  expect(results.filter((result) => result === 0).length).toBeGreaterThan(60);
});

describe('the habits', () => {
  /** The rank that player 2 picks, after player 1 has led their top card. */
  function reply(level, deal, before = [], changes = {}) {
    const game = tactics(deal, [...before, [0]], changes);
    const turn = before.length;
    return ranks([[openCards(game.positionAfter(turn).holdings[1])[pickOf(level, game, turn, 1)]]]);
  }

  it.each([
    ['show-off', '7 2 3 / 8 K 4', {}, 'K'],
    ['show-off', '7 2 3 / 8 K 4', { wins: 'low' }, '4'],
    ['show-off', '7 2 3 / 8 A 4', { aces: 'low' }, '8'],
    ['hothead', '7 2 3 / 8 7 4', {}, '7'],
    ['hothead', '7 2 3 / K 8 4', {}, '8'],
    ['clever', '7 2 3 / 5 7 4', {}, '7'],
    ['cunning', '7 2 3 / 5 7 4', {}, '4'],
    ['cunning', '7 2 3 / 7 7 7', {}, '7'],
  ])('have %s answer %s under %j with %s', (level, deal, changes, rank) => {
    expect(reply(level, deal, [], changes)).toBe(rank);
  });

  it('have Cunning go to war once it is behind', () => {
    expect(reply('cunning', 'K 7 2 3 / 2 5 7 4', [[0, 0]])).toBe('7');
  });

  it.each([
    ['clever', 'easy'],
    ['clever', 'show-off'],
    ['cunning', 'clever'],
  ])('have %s beat %s', (...pair) => {
    const wins = [0, 0];
    for (let count = 0; count < 600; count++) {
      const sideOf = (seat) => (seat + count) % 2;
      const start = tactics(1 + (count >> 1), [], { jokers: 2 });
      const { ending } = playedOut(start, (game, turn, made) =>
        pickOf(pair[sideOf(game.orderAfter(turn)[made])], game, turn, made),
      ).finish();
      if (ending.result !== 'draw') wins[sideOf(ending.result)]++;
    }
    expect(wins[0]).toBeGreaterThan(1.15 * wins[1]);
  });
});
