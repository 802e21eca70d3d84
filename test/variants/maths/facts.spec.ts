import { describe, expect, it } from 'vitest';
import { keyOfFact } from '../../../src/variants/maths/facts.ts';

describe('a fact', () => {
  it.each([
    ['sum', true],
    ['product', true],
    ['difference', false],
    ['quotient', false],
  ])('that is a %s is the same either way round: %s', (operation, same) => {
    expect(keyOfFact({ operation, x: 3, y: 4 }) === keyOfFact({ operation, x: 4, y: 3 })).toBe(
      same,
    );
  });
});
