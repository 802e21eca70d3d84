import { describe, expect, it } from 'vitest';
import { writeAnswersCsv } from '../../../../src/variants/maths/progress/csv.ts';
import { workOf } from '../../../support/answers.ts';

const csv = (name, facts, locale = 'en-GB', time = undefined) =>
  writeAnswersCsv([[{ name }, [workOf(name, facts, time)]]], locale);
const rows = (...given) =>
  csv(...given)
    .split('\r\n')
    .slice(1, -1);
const MISS = [['product', 7, 8, 54]];

describe('the answers file', () => {
  it('has a byte-order mark, a heading and a row for each answer', () => {
    expect(csv('Ada', MISS)).toBe(
      '\uFEFFname,date,fact,answer,right,seconds\r\nAda,2027-01-08,7 × 8,54,no,\r\n',
    );
  });

  it('uses a semicolon only where there is a decimal comma', () => {
    const separators = ['de-DE', 'fr', 'de-CH', 'es-MX'].map(
      (each) => rows('Ada', MISS, each)[0][3],
    );
    expect(separators).toEqual([';', ';', ',', ',']);
  });

  it('has the local date, at either end of the day', () => {
    for (const time of [new Date(2027, 0, 8, 0, 1), new Date(2027, 0, 8, 23, 59)])
      expect(rows('Ada', MISS, 'en', time.getTime())[0]).toContain('2027-01-08');
  });

  it('has a true minus in a fact, a plain one in an answer, and a gap for an unknown one', () => {
    const facts = [
      ['difference', 5, 3],
      ['difference', -5, -3],
      ['quotient', 56, 7, null],
    ];
    expect(rows('Ada', facts).map((row) => row.slice(15))).toEqual([
      '5 − 3,2,yes,',
      '−5 − (−3),-2,yes,',
      '56 ÷ 7,,no,',
    ]);
  });

  it('keeps every name as text, in one cell', () => {
    const names = ['=1+1', '+1', '-A', '@A', '＝1', 'A;=1', '=A,"B"', 'Jo-Ann'];
    expect(names.map((name) => rows(name, MISS)[0].split(',2027')[0])).toEqual([
      "'=1+1",
      "'+1",
      "'-A",
      "'@A",
      "'＝1",
      '"A;=1"',
      `"'=A,""B"""`,
      'Jo-Ann',
    ]);
  });
});

it("has an answer's seconds, with the locale's decimal mark", () => {
  const work = workOf('Ada', MISS);
  work.answers[0].seconds = 2.5;
  const ends = ['en', 'de'].map((locale) =>
    writeAnswersCsv([[{ name: 'Ada' }, [work]]], locale).slice(-9),
  );
  expect(ends).toEqual([',no,2.5\r\n', ';no;2,5\r\n']);
});
