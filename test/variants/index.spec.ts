import { expect, it } from 'vitest';
import { openPage } from '../support/page.ts';

it('offers every variant as a tile, the standard game first', () => {
  expect(openPage().names('.tile b')).toEqual([
    'Classic',
    'Quick',
    'Tactics',
    'Who wins?',
    'Maths',
  ]);
});
