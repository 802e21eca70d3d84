import { describe, expect, it } from 'vitest';
import { cleanName, disambiguate, nameKey } from '../../src/formats/names.ts';

describe('a name', () => {
  it('is null if nothing of it can be seen', () => {
    expect([' Al \t B', ' \u200d'].map(cleanName)).toEqual(['Al B', null]);
  });

  it('is one person however its letters were typed', () => {
    expect(nameKey('ZOE\u0308')).toBe(nameKey('zoë'));
    expect(disambiguate(['Al', 'Bo', 'al'])).toEqual(['Al 1', 'Bo', 'al 3']);
  });
});
