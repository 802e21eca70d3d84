import { describe, expect, it } from 'vitest';
import { check } from '../../../src/storage/checks.ts';
import { GAME } from '../../../src/storage/current.ts';
import { saveMatch } from '../../../src/storage/saved-game.ts';
import { inputErrorOf } from '../../support/errors.ts';
import { adding, ALL, answer, match, scene } from '../../support/match.ts';
import { readLink, readMatch } from '../../support/variants.ts';

describe('a saved game of Maths', () => {
  it('keeps who has answered, and what was missed', () => {
    const asked = adding('7 6 / 9 2', [ALL, answer(0, 1), answer(0, 13)]);
    expect(readMatch(check(GAME, saveMatch(asked)))).toEqual(asked);
  });

  it('of facts holds its own piles, which have to be facts of its set', () => {
    const played = match(
      7,
      [ALL, answer(0, 99)],
      {},
      { ...readLink('#deal=7&facts=add-integers').value },
    );
    const saved = check(GAME, { ...saveMatch(played), dealNumber: 8 });
    expect(scene(readMatch(saved))).toEqual(scene(played));
    const wrong = saved.piles.map((pile) => pile.replace(/^\S+/, '11'));
    expect(inputErrorOf(() => readMatch({ ...saved, piles: wrong }))).toContain('game.piles');
  });
});
