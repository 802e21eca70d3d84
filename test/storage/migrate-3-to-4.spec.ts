import { describe, expect, it } from 'vitest';
import { migrate3To4 } from '../../src/storage/migrate-3-to-4.ts';
import file from '../released/export-3-maths.json';

const idsOf = (save) =>
  Object.fromEntries(migrate3To4(save, []).players.map(({ name, id }) => [name, id]));

describe('version 3, in version 4', () => {
  it('has one player for each name, with the animal that they last had', () => {
    expect(
      migrate3To4(file, [])
        .players.map(({ name, animal }) => [name, animal].join(' ').trim())
        .sort(),
    ).toEqual(['Ada frog', 'D’Arcy', 'Mo', 'Sam', 'Sam 1', 'Sam 2', 'Zoë']);
  });

  it('gives a name the same id in every file of one device, and another on another device', () => {
    const elsewhere = JSON.parse(JSON.stringify(file).replaceAll('"id":"', '"id":"x'));
    expect(idsOf({ ...file, settings: undefined }).Ada).toBe(idsOf(file).Ada);
    for (const name of ['Ada', 'Sam']) expect(idsOf(elsewhere)[name]).not.toBe(idsOf(file)[name]);
  });

  it('uses the ids that this device already has', () => {
    const { players, game } = migrate3To4({ game: file.game }, [{ id: 'mine', name: 'ADA' }]);
    expect([players.map(({ name }) => name), game.players[0].player]).toEqual([['Mo'], 'mine']);
  });

  it('does not rebuild answers that were forgotten from the game in hand', () => {
    expect(migrate3To4({ ...file, answers: [] }, []).answers).toEqual([]);
  });
});
