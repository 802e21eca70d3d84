import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS } from '../../src/controller/settings.ts';
import { FromNewerVersion, readStored, SETTINGS, writeStored } from '../../src/storage/format.ts';

describe('the stored format', () => {
  it('reads back what it writes', () => {
    expect(readStored(SETTINGS, writeStored(FIRST_SETTINGS))).toEqual(FIRST_SETTINGS);
  });

  it.each([
    ['{"version":1,"na', 'not JSON'],
    ['null', 'not from War'],
    ['{"version":"1"}', '"version" is missing or wrong'],
    [writeStored({ ...FIRST_SETTINGS, rules: { 'face-down': 9 } }), '"rules.face-down"'],
  ])('names what is wrong, case %#', (text, cause) => {
    expect(() => readStored(SETTINGS, text)).toThrow(cause);
  });

  it('knows a newer version, whatever it holds', () => {
    expect(() => readStored(SETTINGS, '{"version":2}')).toThrow(FromNewerVersion);
  });
});
