import { describe, expect, it } from 'vitest';
import { migrate2To3 } from '../../src/storage/migrate-2-to-3.ts';
import file from '../released/export-2-war.json';
import { inputErrorOf } from '../support/errors.ts';

describe('from version 2 to version 3', () => {
  it.each([
    [true, 7],
    [false, null],
  ])('a game with stopped: %s has stoppedAt: %s', (stopped, stoppedAt) => {
    const { id, piles, cursor } = file.game;
    const old = { ...file.game, stopped, cursor: { ...cursor, turn: 7 } };
    expect(migrate2To3({ game: old }).game).toMatchObject({ id, piles, stoppedAt, earlier: [] });
  });

  it('results get the earliest time', () => {
    expect(migrate2To3(file).results).toMatchObject(
      file.results.map((result) => ({ ...result, time: 0 })),
    );
  });

  it('one setting can go by itself', () => {
    expect(migrate2To3({ settings: { sound: true } })).toMatchObject({ settings: { sound: true } });
  });

  it('what version 2 could not have written is refused', () => {
    expect(inputErrorOf(() => migrate2To3({ settings: { speed: 2 } }))).toContain(
      '"settings.speed"',
    );
  });
});
