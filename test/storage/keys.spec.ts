import { describe, expect, it } from 'vitest';
import { attempt } from '../../src/formats/input-error.ts';
import { VERSION } from '../../src/storage/current.ts';
import { keyOf, readEntry, readSave } from '../../src/storage/keys.ts';
import file from '../released/export-2-war.json';

const WRITTEN = { time: 5, tab: 'a' };

describe('the key of a result', () => {
  it.each([
    [{ result: 'p1', stopped: false }, 'results/x'],
    [{ result: 'p1', stopped: true }, 'results/x/early'],
    [{ result: 'endless', stopped: false }, 'results/x/early'],
  ])('that is %j is %s', (result, key) =>
    expect(keyOf('results', { id: 'x', ...result })).toBe(key),
  );
});

describe('a save', () => {
  it('is an entry for each thing in it', () => {
    const result = { ...file.results[0], id: 'x', result: 'p2', stopped: false };
    const damaged = [{ where: 'game', text: '?' }];
    const entries = readSave({ game: file.game, results: [result], damaged }, 2, WRITTEN);
    const players = entries.filter(({ key }) => key.startsWith('players/'));
    expect(players.map(({ key }) => key)).toEqual(
      players.map(({ value }) => `players/${value.id}`),
    );
    expect(entries.slice(players.length)).toMatchObject([
      { key: 'results/x', value: { id: 'x', turns: result.turns }, ...WRITTEN },
      { key: expect.stringMatching(/^damaged\/\w+$/), value: damaged[0], ...WRITTEN },
      { key: 'game', value: { id: file.game.id }, ...WRITTEN },
    ]);
  });

  it('is read back entry by entry, removals too', () => {
    const entries = [...readSave(file, 2, WRITTEN), { key: 'results/x', value: null, ...WRITTEN }];
    expect(entries).toContainEqual({
      key: 'settings/theme',
      value: file.settings.theme,
      ...WRITTEN,
    });
    expect(entries.flatMap((entry) => readEntry(entry, VERSION))).toEqual(entries);
  });

  it('refuses an entry whose value does not fit its key', () => {
    const entry = { key: 'settings/sound', value: 'loud', ...WRITTEN };
    expect(attempt(() => readEntry(entry, VERSION)).problem).toEqual({
      code: 'bad-field',
      field: 'settings.sound',
    });
  });
});
