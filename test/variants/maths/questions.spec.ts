import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { firstAnswers, guess, yetToAnswer } from '../../../src/variants/maths/questions.ts';
import { WAR } from '../../support/cards.ts';
import {
  ADA,
  adding,
  afterTurn,
  answer,
  BOTH,
  COMPUTER,
  match,
  person,
  SKIP,
  STOP,
  UNDO,
} from '../../support/match.ts';

describe('Who wins?', () => {
  const guessing = (moves) => match(WAR, moves, {}, { ask: 'winner' });

  it('holds both cards up until the right answer, whatever else is pressed', () => {
    const asked = guessing([BOTH, BOTH, { type: 'judge' }, guess(0), guess(1)]);
    expect(asked.cursor).toEqual({ turn: 0, round: 0, flipped: [true, true] });
    expect(applyMove(asked, guess(null)).cursor.round).toBe(1);
  });

  it('takes no answer before both cards are up', () => {
    expect(guessing([ADA, guess(null)]).practice.answers).toEqual({});
  });

  it('counts only the first answer to each round, even after Undo', () => {
    const moves = [BOTH, guess(0), guess(null), BOTH, guess(0), UNDO, BOTH, guess(null)];
    expect(guessing(moves).practice.answers).toEqual({ '0.0': false, 0.1: true });
  });
});

describe('answering your own sum', () => {
  const DEAL = '7 6 2 2 / 9 2 3 3';

  it('holds the cards up until every child is right, whatever else is pressed', () => {
    const asked = adding(DEAL, [BOTH, answer(0, 12), answer(1, 11), BOTH, SKIP, guess(0)]);
    expect([asked.cursor.turn, yetToAnswer(asked)]).toEqual([0, [0]]);
    const done = applyMove(asked, answer(0, 13));
    expect([done.cursor, done.practice.answers]).toEqual([
      afterTurn(1),
      { '0.0.0': false, '0.0.1': true },
    ]);
  });

  it('asks again after Undo, and counts no turn that was taken back', () => {
    const turn = (ada, grace) => [BOTH, answer(0, ada), answer(1, grace)];
    expect(yetToAnswer(adding(DEAL, [BOTH, answer(0, 13), UNDO, BOTH]))).toEqual([0, 1]);
    expect(firstAnswers(adding(DEAL, [...turn(13, 11), ...turn(4, 6), UNDO, STOP]))).toEqual([
      true,
      true,
    ]);
  });

  it('leaves a computer to answer its own', () => {
    const against = (first) => adding(DEAL, [BOTH], { players: [first, COMPUTER] });
    expect([yetToAnswer(against(person('Al'))), against(COMPUTER).cursor.turn]).toEqual([[0], 1]);
  });

  it('is picking the winner where there is no sum to give', () => {
    expect(adding(DEAL, [BOTH, guess(0)], {}, { score: 'fraction' }).cursor.turn).toBe(1);
  });
});
