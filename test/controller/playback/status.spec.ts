import { describe, expect, it } from 'vitest';
import { statusOf } from '../../../src/controller/playback/status.ts';
import { plainText } from '../../../src/messages/phrase.ts';
import { WAR } from '../../support/cards.ts';
import {
  ADA,
  ALL,
  BOTH,
  COMPUTER,
  frames,
  GRACE,
  NAMES,
  person,
  UNDO,
} from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

const said = (all) => all.map((frame) => plainText(statusOf(frame), NAMES));

describe('the status', () => {
  it.each([
    ['K 3 / 8 4', [], 'Ada and Grace each press their own pile to flip.'],
    ['K 3 / 8 4', [ADA], 'Ada shows a king. Grace flips next.'],
    ['K 3 / 8 4', [GRACE], 'Grace shows an 8. Ada flips next.'],
    ['K 3 / 8 4', [BOTH], 'King beats 8: Ada takes 2 cards.'],
    ['K K K / 8 4 3 2', [BOTH, BOTH, BOTH], 'King beats 3: Ada takes 2 cards.'],
    [WAR, [BOTH], 'Two 7s. Each lays 3 face down and 1 up.'],
    [WAR, [BOTH, GRACE], 'Grace shows a queen. Ada flips next.'],
    ['K / 8', [BOTH], 'King beats 8: Ada takes 2 cards. Ada has every card.'],
    ['K / 8 / 4 / 2', [BOTH], 'Cy and Di flip next.'],
    ['K / 8 2 / 4', [ALL], 'King wins: Ada takes 3 cards. Cy is out.'],
  ])('says what happened and whose move it is, case %#', (deal, moves, expected) => {
    expect(said(frames(deal, moves)).at(-1)).toBe(expected);
  });

  it('is empty until the cards have turned, and then has one thing to say', () => {
    const verdict = 'King beats queen: Ada takes 10 cards in the war.';
    expect(said(frames(WAR, [BOTH, BOTH]))).toEqual([...Array(6).fill(''), verdict, verdict]);
  });

  it('counts down the last five turns of a game with a limit', () => {
    const after = (turns) =>
      said(
        frames('K K K K Q Q Q J / 2 2 2 2 3 3 3 3', Array(turns).fill(BOTH), { 'turn-limit': 7 }),
      ).at(-1);
    expect([1, 2, 6].map((turns) => after(turns).split('cards.')[1])).toEqual([
      '',
      ' 5 turns to go!',
      ' One last turn!',
    ]);
    expect(after(7)).toContain('That was the last turn');
  });

  it('says how to go on after Undo, once only computers are left', () => {
    const players = [person('Ada'), COMPUTER, COMPUTER];
    const after = (moves) => said(frames('2 / K 3 4 / 5 6 7', moves, {}, { players })).at(-1);
    expect(after([ALL, ALL, UNDO])).toContain('Only computers are left: press Flip all to go on.');
    expect(after([ALL])).not.toContain('go on');
  });
});

describe('the cards that are not dealt', () => {
  it.each([
    ['#players=4&jokers=2', true],
    ['#players=4', false],
  ])('are mentioned at the start of %s: %s', (link, isSaid) => {
    const { press, pass, text } = openPage(link);
    press('Deal');
    pass(100);
    expect(text('[role=status]').includes('2 cards are left out')).toBe(isSaid);
  });
});
