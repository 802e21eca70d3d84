import { describe, expect, it } from 'vitest';
import { BEAT, playForComputers } from '../../../src/controller/play/computer.ts';
import { paced } from '../../support/fakes.ts';
import { ADA, afterTurn, ALL, COMPUTER, GRACE, match, person, UNDO } from '../../support/match.ts';

const ALONE = [person('Ada'), COMPUTER];

function cursorAfter(moves, time, { deal = 12345, rules = {}, players = ALONE } = {}) {
  const parts = paced(match(deal, [], rules, { players }));
  playForComputers(parts);
  for (const move of moves) parts.controller.send(move);
  parts.pass(time);
  return parts.controller.match.cursor;
}

describe('the computer', () => {
  it('flips a beat after the player, and never first', () => {
    expect(cursorAfter([ADA], BEAT - 1).flipped).toEqual([true, false]);
    expect(cursorAfter([ADA], BEAT * 9)).toEqual(afterTurn(1));
  });

  it("leaves another tab's game to that tab, and steps in if it is gone", () => {
    const follow = { type: 'follow', match: match(12345, [ADA], {}, { players: ALONE }) };
    expect(cursorAfter([follow], BEAT).turn).toBe(0);
    expect(cursorAfter([follow], BEAT * 8).turn).toBe(1);
  });

  it('does not answer a flip that was taken back', () => {
    expect(cursorAfter([ADA, UNDO], BEAT)).toEqual(afterTurn(0));
  });

  it('does not wait for a player with nothing to lay', () => {
    const how = { deal: '7 / 7 2', rules: { 'short-war': 'last-card' } };
    expect(cursorAfter([ADA], BEAT * 3, how)).toEqual(afterTurn(1));
  });

  it('waits for every person', () => {
    const how = { rules: { players: 3 }, players: [person('Al'), person('Bo'), COMPUTER] };
    expect(cursorAfter([ADA], BEAT * 9, how).turn).toBe(0);
    expect(cursorAfter([ADA, GRACE], BEAT, how).turn).toBe(1);
  });

  it('plays on when only computers are left, but not over an Undo', () => {
    const how = { deal: '2 / K Q J / 3 4 5', players: [...ALONE, COMPUTER] };
    expect(cursorAfter([ADA], BEAT * 99, how).turn).toBe(3);
    expect(cursorAfter([ALL, ALL, UNDO], BEAT * 99, how).turn).toBe(1);
  });
});
