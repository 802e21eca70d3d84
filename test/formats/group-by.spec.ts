import { expect, it } from 'vitest';
import { groupBy } from '../../src/formats/group-by.ts';

it('groups items by a key, each group in its order', () => {
  expect([...groupBy([1, 2, 3, 4], (number) => number % 2)]).toEqual([
    [1, [1, 3]],
    [0, [2, 4]],
  ]);
});
