import { describe, expect, it } from 'vitest';
import { describeEnding, describeTurn, describeWar, headline } from '../../src/text/narration.ts';
import { plainText } from '../../src/text/phrase.ts';
import { game, rules, SHORT_WAR, WAR } from '../support/cards.ts';

const text = (phrase) => plainText(phrase, ['Ada', 'Grace']);
const LAST_CARD = { 'short-war': 'last-card' };
const LOSE = { 'short-war': 'lose' };

describe('narration', () => {
  it.each([
    ['K / 9', {}, 'King beats 9: Ada takes 2 cards.'],
    ['A / 2', { deck: 'A-10', aces: 'low' }, '2 beats 1: Grace takes 2 cards.'],
    [WAR, {}, 'King beats queen: Ada takes 10 cards in the war.'],
    ['7 / 7 2', {}, 'Two 7s, but Ada has no card left for the war: Grace takes 2 cards.'],
    [SHORT_WAR, LOSE, 'Two 7s, but Ada has too few cards for the war: Grace takes 4 cards.'],
    ['A / A', {}, 'Two aces, and neither player has a card left for the war.'],
    ['7 2 / 7 3', LOSE, 'Two 7s, and neither player has enough cards for the war.'],
  ])('tells the turn %s with %j', (deal, changes, expected) => {
    expect(text(describeTurn(game(deal, changes).turn(1), rules(changes)))).toBe(expected);
  });

  it.each([
    [WAR, {}, 'Two 7s: war! Each lays 3 face down and 1 up.'],
    [WAR, { 'face-down': 0 }, 'Two 7s: war! Each lays 1 face up.'],
    [SHORT_WAR, {}, 'a short war! Ada has only 2 cards, so each lays 1 face down and 1 up.'],
    ['7 3 4 / 7 2', {}, 'a short war! Grace has only 1 card, so each lays 1 face up.'],
    [SHORT_WAR, LAST_CARD, 'Ada has only 2 cards to lay; Grace lays 3 face down and 1 up.'],
    ['7 / 7 2', LAST_CARD, 'Ada has no more, so that card stays up; Grace lays 1 face up.'],
  ])('tells the war %s with %j', (deal, changes, expected) => {
    const [tie, war] = game(deal, changes).turn(1).rounds;
    expect(text(describeWar(tie, war, rules(changes)))).toContain(expected);
  });

  it.each([
    [{ reason: 'played-out', result: 'p2' }, [0, 9], 'Grace wins', 'Grace has every card.'],
    [{ reason: 'played-out', result: 'draw' }, [0, 0], "It's a draw", 'Nobody takes the table.'],
    [{ reason: 'turn-limit', result: 'p2' }, [2, 7], 'Grace wins', 'more cards, 7 to 2.'],
    [{ reason: 'stopped', result: 'draw' }, [4, 4], "It's a draw", 'both hold 4 cards.'],
    [{ reason: 'too-long', result: 'endless' }, [2, 7], 'This deal never ends', '100,000 turns'],
    [
      { reason: 'repeat', result: 'endless', sameAsTurn: 3 },
      [2, 7],
      'This deal never ends',
      'after turn 3',
    ],
  ])('tells the ending %j', (ending, held, heading, why) => {
    expect(text(headline(ending))).toBe(heading);
    expect(text(describeEnding(ending, held))).toContain(why);
  });
});
