import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/controller/scene.ts';
import { WAR } from '../support/cards.ts';
import { ADA, BOTH, match } from '../support/match.ts';

const scene = (...how) => sceneOf(match(...how));
const showing = ({ laid }) =>
  laid.map((cards) => cards.map(({ card, faceUp }) => (faceUp ? card.rank : '?')).join(' '));

describe('the scene', () => {
  it('takes a laid card out of the count at once', () => {
    const oneUp = scene('K 3 / 5 4', [ADA]);
    expect([showing(oneUp), oneUp.held, oneUp.waitingFor]).toEqual([['13', ''], [1, 2], [1]]);
  });

  it('counts won cards while they are still shown', () => {
    const decided = scene('K 3 / 5 4', [BOTH]);
    expect([showing(decided), decided.held, decided.turnNumber]).toEqual([['13', '5'], [3, 1], 1]);
    expect(showing(scene('K 3 / 5 4', [BOTH, ADA]))).toEqual(['3', '']);
  });

  it("hides a war's cards until it is decided", () => {
    expect(showing(scene(WAR, [BOTH, ADA]))).toEqual(['7 ? ? ? 13', '7']);
    expect(showing(scene(WAR, [BOTH, BOTH]))).toEqual(['7 2 3 4 13', '7 5 6 8 12']);
  });

  it('keeps the last war in view through the next turn', () => {
    const deal = '7 2 3 4 K 9 9 9 / 7 5 6 8 Q 3 3 3';
    const moves = [BOTH, BOTH, ADA, BOTH, ADA];
    const inView = moves.map((_, last) => scene(deal, moves.slice(0, last + 1)).lastWar !== null);
    expect(inView).toEqual([false, true, true, true, false]);
  });
});
