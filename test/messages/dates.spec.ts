import { describe, expect, it } from 'vitest';
import { dayInWords, localDate } from '../../src/messages/dates.ts';
import { inLanguage } from '../support/languages.ts';

describe('a date', () => {
  const time = new Date(2027, 0, 5, 23, 59).getTime();

  it("is the local day, in the page's language", () => {
    expect([localDate(time), dayInWords(time)]).toEqual(['2027-01-05', 'Tue, Jan 5']);
    expect(inLanguage('fr', () => dayInWords(time))).toBe('mar. 5 janv.');
  });

  it('is left out where an older version kept none', () => expect(dayInWords(0)).toBe(''));
});
