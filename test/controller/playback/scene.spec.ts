import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../src/controller/playback/scene.ts';
import { WAR } from '../../support/cards.ts';
import { ADA, ALL, BOTH, frames, GRACE } from '../../support/match.ts';

const scenes = (...how) => frames(...how).map(sceneOf);
const scene = (...how) => scenes(...how).at(-1);
const laid = ({ sides }) =>
  sides.map((side) => side.laid.map((card) => card?.rank ?? '?').join(' '));
const each = ({ sides }, key) => sides.map((side) => side[key]);

describe('the scene', () => {
  it('takes a laid card out of the count at once', () => {
    const oneUp = scene('K 3 / 5 4', [ADA]);
    expect([laid(oneUp), each(oneUp, 'toPlay'), each(oneUp, 'state')]).toEqual([
      ['13', ''],
      [1, 2],
      ['waiting', 'to-flip'],
    ]);
  });

  it('counts won cards while they are still shown, and sweeps them with the next flip', () => {
    const decided = scene('K 3 / 5 4', [BOTH]);
    expect([laid(decided), each(decided, 'toPlay')]).toEqual([
      ['13', '5'],
      [3, 1],
    ]);
    const [next] = scenes('K 3 / 5 4', [BOTH, ADA]);
    expect([laid(next), next.swept.taker, next.turnNumber]).toEqual([['3', ''], 0, 2]);
  });

  it('stages a war: cards land, the last turns, the verdict comes, and the rest turn over', () => {
    const all = scenes(WAR, [BOTH, BOTH]);
    expect(all.map((each) => [laid(each)[0], each.verdict?.taker, each.captured.length])).toEqual([
      ['7 ?', undefined, 0],
      ['7 ? ?', undefined, 0],
      ['7 ? ? ?', undefined, 0],
      ['7 ? ? ? ?', undefined, 0],
      ['7 ? ? ? ?', undefined, 0],
      ['7 ? ? ? 13', undefined, 0],
      ['7 ? ? ? 13', 0, 0],
      ['7 2 3 4 13', 0, 5],
    ]);
  });

  it('is the same whoever will win, until the deciding cards turn', () => {
    const [one, other] = ['7 2 K / 7 A Q', '7 3 4 / 7 5 J'].map((deal) =>
      scenes(deal, [BOTH, BOTH]).slice(0, 3),
    );
    expect(one).toEqual(other);
  });

  it.each([
    [{}, 14],
    [{ aces: 'low' }, undefined],
    [{ wins: 'low' }, undefined],
  ])('makes a prize of a captured ace only if it is worth having: %j', (changes, rank) => {
    expect(scene('7 A K / 7 A Q', [BOTH, BOTH], changes).prize?.rank).toBe(rank);
  });

  it('says who sits out of a war, and who is out of the game', () => {
    const war = scene('7 2 / 3 4 / 7 5', [ALL], { 'war-with': 'tied' });
    expect(each(war, 'state')).toEqual(['to-flip', 'waiting', 'to-flip']);
    expect(each(war, 'leftOut')).toEqual([null, 'not-tied', null]);
    expect(each(scene('K 2 / 3 / 7 5', [ALL]), 'state')).toEqual(['to-flip', 'out', 'to-flip']);
  });

  it('has the ending only once the last verdict has been seen', () => {
    expect(scenes('K / 2', [BOTH]).map(({ ending }) => ending?.result)).toEqual([
      undefined,
      undefined,
      0,
    ]);
  });

  it('never calls a player out who holds most cards, though they lost the last turn', () => {
    const kept = (deal, moves) => each(scene(deal, moves, { 'won-cards': 'kept' }), 'state');
    expect(kept('K K 2 / 3 3 A', [ALL, ALL, ALL])).toEqual(['waiting', 'waiting']);
    expect(kept('K K / 3 3 2 2 / 4 4 5 5', [ALL, ALL, ADA, GRACE])[0]).toBe('waiting');
  });
});
