import { describe, expect, it } from 'vitest';
import { recordSheet } from '../../../../src/variants/maths/view/record-sheet.ts';
import { draw } from '../../../support/dom.ts';
import { match, practised, SKIP } from '../../../support/match.ts';

describe('the record sheet', () => {
  it('has every sum and comparison, with the first misses marked', () => {
    const { names } = draw(recordSheet(practised()));
    expect(names('td')).toEqual([
      '7 + 6 = 13',
      '9 + 4 = 13',
      '13 = 13',
      '2 + 2 = 4',
      '3 + 3 = 6',
      '6 > 4',
      '1 of 2',
      '2 of 2',
      '',
    ]);
    expect(names('.missed')).toEqual(['7 + 6 = 13']);
  });

  it('keeps a late miss when a long game is cut to a page, and says that it is cut', () => {
    const long = match(1, [SKIP], { pickup: 'seat-order', 'turn-limit': 90 });
    const { all, text } = draw(
      recordSheet({
        ...long,
        practice: { ask: 'winner', answers: { '89.0': false }, answered: [], earlier: [] },
      }),
    );
    expect([all('tr').length, text('tr:has(.missed) th'), text()]).toEqual([
      42,
      '90',
      expect.stringContaining('Only 40'),
    ]);
  });
});
