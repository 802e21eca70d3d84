import { describe, expect, it } from 'vitest';
import { writeBackup } from '../../src/storage/backup.ts';
import { VERSION } from '../../src/storage/current.ts';
import written from '../released/written-1.json';
import { forAll, nearly } from '../support/arbitraries.ts';
import { errorOf } from '../support/errors.ts';
import { readBackup } from '../support/variants.ts';

const parse = (text) => readBackup(new TextEncoder().encode(text));

describe('a file to import', () => {
  it('opens with 28,500 results under long names', () => {
    const { value } = parse(JSON.stringify(written));
    const players = value.players.map((each, place) => ({
      ...each,
      name: String(place).repeat(60),
    }));
    const results = Array.from({ length: 28_500 }, (_, id) => ({
      ...value.results[0],
      id: String(id),
    }));
    expect(parse(writeBackup({ ...value, players, results })).value.results).toHaveLength(28_500);
  });

  it.each([
    [{ version: VERSION + 1 }, 'newer version'],
    [{ version: '1' }, '"version" is missing or wrong'],
    [{ results: [{}] }, '"results.0.id"'],
    [{ game: { ...written.game, dealNumber: 9 } }, 'not those of its deal number'],
  ])('is refused with its cause, case %#', (changes, cause) => {
    expect(errorOf(parse(JSON.stringify({ ...written, ...changes })))).toContain(cause);
  });

  it.each([
    ['\xff\xd8\xff\xe0 JFIF', 'This is not a War export file.'],
    ['{"version":2}', 'This is not a War export file.'],
    ['{"version":7,"name":"other"}', 'This is not a War export file.'],
    [JSON.stringify(written).slice(0, 300), 'It is damaged, or cut short.'],
  ])('is told from other files, case %#', (text, cause) =>
    expect(errorOf(parse(text))).toBe(cause),
  );

  it('is refused, never thrown at, if it is any other text', () => {
    forAll([nearly(['{', '}', '"version":', '1', '[]', 'null'])], (text) =>
      expect(parse(text).ok).toBe(false),
    );
  });
});
