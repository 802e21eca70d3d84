import { describe, expect, it } from 'vitest';
import { areNames, cellsOf, nameIn } from '../../../src/formats/layouts/layout.ts';
import { rules } from '../../support/cards.ts';
import { inputErrorOf } from '../../support/errors.ts';

describe('a label', () => {
  it.each([
    [' {"Ada" ', 'Ada'],
    ['A J', 'A J'],
    ['K', 'K'],
  ])('written %j names %j', (text, name) => expect(nameIn({ text, where: 1 })).toBe(name));

  it.each([
    ['Al: 9 J', 'but it holds'],
    ['9 J', 'but it is all cards'],
  ])('may not swallow the cards in %j', (text, cause) =>
    expect(inputErrorOf(() => nameIn({ text, where: 1 }))).toContain(cause),
  );
});

describe('a row of a spreadsheet', () => {
  it('is split at commas, semicolons and tabs, but not between quotes', () => {
    expect(cellsOf('"Hopper, Grace";7\t, 8')).toEqual(['Hopper, Grace', '7', '', '8']);
  });

  it.each([
    ['Ada,Grace', true],
    ['Player 1,Player 2', true],
    ['Jack,Kat', true],
    ['Reina,Luz', true],
    ['Sota,Rey', false],
    ['KQJ,AKT', false],
    ['Ada,7', false],
    ['Player 2,Player 3', false],
  ])('such as %j is one of names: %s', (row, expected) =>
    expect(areNames(row.split(','), rules())).toBe(expected),
  );
});
