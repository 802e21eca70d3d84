import { describe, expect, it } from 'vitest';
import { isBetweenTurns, judge, lay, waitingFor } from '../../../src/controller/play/cursor.ts';
import { game, WAR } from '../../support/cards.ts';
import { afterTurn } from '../../support/match.ts';

const START = afterTurn(0);

describe('within a turn, the game', () => {
  it('waits for each player in either order, and ignores a second press', () => {
    const played = game('K 3 / 5 4');
    const oneUp = lay(played, START, [1]);
    expect(waitingFor(played, oneUp)).toEqual([0]);
    expect(isBetweenTurns(oneUp)).toBe(false);
    expect(lay(played, oneUp, [1])).toBe(oneUp);
    expect(judge(played, oneUp)).toBe(oneUp);
  });

  it('has both cards up before the turn is decided', () => {
    const played = game('K 3 / 5 4');
    const bothUp = lay(played, START, [0, 1]);
    expect(bothUp).toEqual({ turn: 0, round: 0, flipped: [true, true] });
    expect(judge(played, bothUp)).toEqual(afterTurn(1));
  });

  it('goes from a tie to the war', () => {
    const played = game(WAR);
    expect(judge(played, lay(played, START, [0, 1]))).toEqual({ ...START, round: 1 });
  });

  it('does not wait for a player with nothing to lay', () => {
    const played = game('7 / 7 2 3', { 'short-war': 'last-card' });
    const war = { ...START, round: 1 };
    expect(lay(played, war, [0])).toBe(war);
    expect(lay(played, war, [1]).flipped).toEqual([true, true]);
  });

  it('waits only for those who are in the war', () => {
    const played = game('7 2 / 3 4 / 7 5', { 'war-with': 'tied' });
    const war = { turn: 0, round: 1, flipped: [false, false, false] };
    expect(waitingFor(played, war)).toEqual([0, 2]);
    expect(lay(played, war, [2]).flipped).toEqual([false, true, true]);
  });

  it('waits for nobody at the end', () => {
    expect(waitingFor(game('K / 5'), afterTurn(1))).toEqual([]);
  });
});
