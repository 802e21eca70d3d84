import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { framesOf } from '../../../src/controller/playback/frames.ts';
import { WAR } from '../../support/cards.ts';
import { ADA, BOTH, frames, GRACE, pick, picking, SKIP, UNDO } from '../../support/match.ts';
import { NO_WAR } from '../../support/tactics.ts';

const timeUntil = (kind, all) =>
  all
    .slice(
      0,
      all.findIndex((frame) => frame.kind === kind),
    )
    .reduce((sum, { duration }) => sum + duration, 0);

describe('the frames of a move', () => {
  it.each([
    ['deal', 1, []],
    ['flip rest', 1, [ADA]],
    ['flip take', 1, [BOTH]],
    ['flip war', WAR, [BOTH]],
    ['down down down down hush flip rest', WAR, [BOTH, GRACE]],
    ['down down down down hush flip haul reveal', WAR, [BOTH, BOTH]],
    ['flip take end', 'K / 2', [BOTH]],
    ['take', 'K / 2', [{ type: 'lay' }, { type: 'judge' }]],
    ['end', 1, [SKIP]],
    ['jump', 1, [BOTH, UNDO]],
  ])('are %s', (cues, deal, moves) => {
    expect(
      frames(deal, moves)
        .map(({ kind }) => kind)
        .join(' '),
    ).toBe(cues);
  });

  it('reach no further than the new game does, after a pick that cuts turns off', () => {
    const before = picking(NO_WAR, [0, 0, 0, 0, { type: 'go-to', turn: 0 }, 0]);
    const all = framesOf(applyMove(before, pick(1)), pick(1), before);
    expect([before.furthest, all.map(({ match }) => match.furthest)]).toEqual([2, [1, 1]]);
  });

  it('begin with the shuffle of a won pile', () => {
    expect(frames('K / 2 3', [BOTH, ADA], { 'won-cards': 'shuffled' })[0].kind).toBe('shuffle');
  });

  it("give an ordinary verdict within 400 ms, and a war's haul after about two seconds", () => {
    expect(timeUntil('take', frames(1, [BOTH]))).toBeLessThanOrEqual(400);
    expect(timeUntil('reveal', frames(WAR, [BOTH, BOTH]))).toBe(2000);
  });
});
