import { describe, expect, it } from 'vitest';
import { MAX_BACKUP_BYTES, parseBackup, writeBackup } from '../../src/storage/backup.ts';
import { forAll, nearly } from '../support/arbitraries.ts';
import version1 from './version-1.json';

const parse = (text) => parseBackup(new TextEncoder().encode(text));

describe('an export file', () => {
  it('opens whole from version 1', () => {
    const { value } = parse(`\uFEFF${JSON.stringify(version1)}`);
    expect(JSON.parse(writeBackup(value))).toMatchObject(version1);
  });

  it.each([
    [{ version: 2 }, 'newer version'],
    [{ results: [{}] }, '"results.0.id"'],
    [{ game: { ...version1.game, dealNumber: 9 } }, 'not those of its deal number'],
    [{ padding: ' '.repeat(MAX_BACKUP_BYTES) }, 'over 5 MB'],
  ])('is refused with its cause, case %#', (changes, cause) => {
    expect(parse(JSON.stringify({ ...version1, ...changes })).error).toContain(cause);
  });

  it('is refused, never thrown at, if it is any other text', () => {
    forAll([nearly(['{', '}', '"version":', '1', '[]', 'null'])], (text) =>
      expect(parse(text).ok).toBe(false),
    );
  });
});
