import { describe, expect, it } from 'vitest';
import { readSet, writeSet } from '../../../src/variants/maths/set-names.ts';
import { forAll } from '../../support/arbitraries.ts';
import { inputErrorOf } from '../../support/errors.ts';
import { anySet } from '../../support/fact-sets.ts';

describe("a set's name", () => {
  it('is written as it was read', () => {
    forAll([anySet], ([name]) => expect(writeSet(readSet(name))).toBe(name));
  });

  it('may be typed loosely', () => {
    expect(writeSet(readSet(' Times-10, 2,2 '))).toBe('times-2,10');
  });

  it.each([
    '',
    'add',
    'add-7',
    'add-100',
    'add-10-to-12',
    'times-1',
    'times-13',
    'times-2,,3',
    'divide-integers',
    'times-integers-to-12',
  ])('is refused if it is %j', (name) => {
    expect(inputErrorOf(() => readSet(name))).toContain('facts must be a set such as');
  });
});
