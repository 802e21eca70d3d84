import { describe, expect, it } from 'vitest';
import { writeCsv } from '../../../src/features/lab/csv.ts';
import { rules } from '../../support/cards.ts';
import { tallyOf } from '../../support/fakes.ts';

describe('the CSV', () => {
  it('has one figure a row, in six columns', () => {
    const lines = writeCsv([{ rules: rules(), tally: tallyOf(1, {}, 12345) }])
      .trim()
      .split('\r\n');
    expect(new Set(lines.map((line) => line.split(',').length))).toEqual(new Set([6]));
    expect(lines).toEqual(
      expect.arrayContaining([
        'standard,turns_median,,30,,',
        'standard,endless_deal,,,,',
        'standard,games_by_turns,30,1,,',
        expect.stringMatching(/^standard,p1_share_by_aces,1,1,0\.2\d+,1$/),
      ]),
    );
  });
});
