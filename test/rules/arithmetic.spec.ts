import { describe, expect, it } from 'vitest';
import { answerTo } from '../../src/rules/arithmetic.ts';

describe('an expression', () => {
  it.each([
    ['compare', -7, 0, -7],
    ['sum', -3, 5, 2],
    ['difference', 2, 5, -3],
    ['product', -7, -8, 56],
    ['quotient', 56, 7, 8],
  ])('to %s with %d and %d scores %d', (operation, x, y, answer) =>
    expect(answerTo({ operation, x, y })).toBe(answer),
  );
});
