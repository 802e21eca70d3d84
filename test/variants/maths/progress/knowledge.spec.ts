import { describe, expect, it } from 'vitest';
import { factsToPractise } from '../../../../src/variants/maths/progress/knowledge.ts';

const games = (marks) =>
  [...marks].map((mark, place) => ({
    answers: [
      { operation: 'sum', x: place % 2 ? 3 : 4, y: place % 2 ? 4 : 3, right: mark === '+' },
    ],
  }));

describe('a fact', () => {
  it.each([
    ['+', 0],
    ['-', 1],
    ['-+', 1],
    ['-++', 0],
    ['-+-+', 1],
    ['++-', 1],
    ['-+++', 0],
  ])('answered %s, either way round, is to practise: %d', (marks, count) => {
    expect(factsToPractise(games(marks))).toHaveLength(count);
  });
});
