import { describe, expect, it } from 'vitest';
import { cleanName, disambiguate, mentions, nameKey } from '../../src/formats/names.ts';

describe('a name', () => {
  it('is null if nothing of it can be seen', () => {
    expect([' Al \t B', ' \u200d'].map(cleanName)).toEqual(['Al B', null]);
  });

  it('is one person however its letters were typed', () => {
    expect(nameKey('ZOE\u0308')).toBe(nameKey('zoë'));
    expect(disambiguate(['Al', 'Bo', 'al'])).toEqual(['Al 1', 'Bo', 'al 3']);
  });
});

describe('two names', () => {
  it.each([
    ['İpek', 'ipek'],
    ['Strauß', 'STRAUSS'],
    ['Işık', 'IŞIK'],
    ["D'Arcy", 'D’Arcy'],
    ['Mary Ann', 'maryann'],
    ['Zo\u00eb', 'Zoe\u0308'],
  ])('are one: %s and %s', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

  it('are two if an accent differs', () => expect(nameKey('Zoe')).not.toBe(nameKey('Zoé')));
});

it.each([
  ['{"name":"AL"', 'Al', true],
  ['{"computer":false}', 'Al', false],
  ['Mary  Ann: 2 3', 'mary ann', true],
  ['a.c', 'a*c', false],
])('%s mentions %s: %s', (text, name, expected) => expect(mentions(text, name)).toBe(expected));
