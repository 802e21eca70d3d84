import { describe, expect, it } from 'vitest';
import {
  describeEnding,
  describeTurn,
  describeWar,
  headline,
} from '../../src/messages/narration.ts';
import { plainText } from '../../src/messages/phrase.ts';
import { game, SHORT_WAR, WAR } from '../support/cards.ts';

const text = (phrase) => plainText(phrase, ['Ada', 'Grace', 'Cy']);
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
    ['9 2 / K 3 / 4', {}, 'King wins: Grace takes 3 cards. Cy is out.'],
    [
      '9 / 9 / 6 7',
      {},
      'Two 9s, but Ada and Grace have no card left for the war: Cy takes 3 cards. Ada and Grace are out.',
    ],
    [
      '9 / 9 / 6 7',
      { 'war-with': 'tied' },
      'Two 9s, and nobody in it has a card left for the war.',
    ],
    ['7 2 / 7 2 3 4 5', { 'short-war': 'draw' }, 'Two 7s, but Ada cannot lay a full war.'],
    ['9 2 / 7 6', { score: 'sum' }, '13 beats 11: Grace takes 4 cards.'],
    [
      '4 2 / 3 6',
      { score: 'fraction' },
      'A tie at 2/4 = 3/6, and neither player has a card left for the war.',
    ],
  ])('tells the turn %s with %j', (deal, changes, expected) => {
    expect(text(describeTurn(game(deal, changes).turn(1), game(deal, changes).rules))).toBe(
      expected,
    );
  });

  it.each([
    [WAR, {}, 'Two 7s. Each lays 3 face down and 1 up.'],
    [WAR, { 'face-down': 0 }, 'Two 7s. Each lays 1 face up.'],
    [SHORT_WAR, {}, 'Ada has only 2 cards, so each lays 1 face down and 1 up.'],
    ['7 3 4 / 7 2', {}, 'Grace has only 1 card, so each lays 1 face up.'],
    [SHORT_WAR, LAST_CARD, 'Ada has only 2 cards to lay; Grace lays 3 face down and 1 up.'],
    ['7 / 7 2', LAST_CARD, 'Ada has no more, so that card stays up; Grace lays 1 face up.'],
    [
      '7 2 / 7 3 / 4 5',
      { 'face-down': 0, 'war-with': 'tied' },
      'Ada and Grace each lay 1 face up.',
    ],
  ])('tells the war %s with %j', (deal, changes, expected) => {
    const [tie, war] = game(deal, changes).turn(1).rounds;
    expect(text(describeWar(tie, war, game(deal, changes).rules))).toContain(expected);
  });

  it.each([
    [{ reason: 'played-out', result: 1 }, [0, 9], 'Grace wins', 'Grace has every card.'],
    [{ reason: 'table-left', result: 'draw' }, [0, 0], "It's a draw", 'Nobody takes the table.'],
    [
      { reason: 'table-left', result: 2 },
      [0, 3, 9],
      'Cy wins',
      'ends the game, and Cy holds the most cards, 9, ahead of Grace (3) and Ada (0).',
    ],
    [{ reason: 'played-out', result: 1 }, [4, 9], 'Grace wins', 'That was the last turn'],
    [{ reason: 'turn-limit', result: 1 }, [2, 7], 'Grace wins', 'more cards, 7 to 2.'],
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
