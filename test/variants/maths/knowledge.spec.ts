import { describe, expect, it } from 'vitest';
import { factsToPractise, knowledgeOf } from '../../../src/variants/maths/knowledge.ts';
import { workOf } from '../../support/answers.ts';

/** Answers to 7 × 8, such as "4:2 5:x 5:-": on the 4th in 2 seconds, on the 5th a miss, and then right with no time. */
function stateAfter(history) {
  const answers = history.split(' ').map((each, place) => {
    const [day, how] = each.split(':');
    const [x, y] = place % 2 ? [7, 8] : [8, 7];
    const time = new Date(2027, 0, Number(day), 23, place).getTime();
    return {
      operation: 'product',
      x,
      y,
      time,
      right: how !== 'x',
      seconds: how === '-' ? undefined : Number(how) || 1,
    };
  });
  return knowledgeOf([{ answers }]).get('product 7 8').state;
}

describe('a fact', () => {
  it.each([
    ['4:2', 'learning'],
    ['4:2 4:2 4:2', 'learning'],
    ['4:2 5:6', 'known'],
    ['4:2 5:6.1', 'learning'],
    ['4:30 5:30 6:2', 'learning'],
    ['4:- 5:- 6:2', 'learning'],
    ['4:2 5:2 6:30', 'known'],
    ['4:2 5:2 6:x', 'toPractise'],
    ['4:x 5:2', 'toPractise'],
    ['4:x 4:- 4:30', 'learning'],
    ['4:2 4:x 5:2 5:2', 'learning'],
    ['4:x 4:2 5:2', 'known'],
  ])('answered %s is %s', (history, state) => expect(stateAfter(history)).toBe(state));

  it('is not the same as its reverse, if that is a difference', () => {
    const sets = [
      workOf('Ada', [
        ['difference', 5, 2, 4],
        ['difference', 5, 3],
      ]),
    ];
    expect(factsToPractise(knowledgeOf(sets))).toEqual([{ operation: 'difference', x: 5, y: 2 }]);
  });
});
