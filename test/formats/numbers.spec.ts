import { describe, expect, it } from 'vitest';
import { readDealNumber } from '../../src/formats/numbers.ts';
import { inputErrorOf } from '../support/errors.ts';

describe('numbers', () => {
  it.each([
    ['1', 1],
    [' 12345 ', 12345],
    ['4,294,967,295', 4294967295],
  ])('read %j as a deal number', (text, value) => expect(readDealNumber(text)).toBe(value));

  it.each(['0', '-1', '1.5', '1,5', '1e3', '0x10', '4294967296', 'one'])('refuse %j', (text) => {
    expect(inputErrorOf(() => readDealNumber(text))).toContain(
      `from 1 to 4,294,967,295, not "${text}"`,
    );
  });

  it.each(['', '  '])('quote nothing back when %j is typed', (text) =>
    expect(inputErrorOf(() => readDealNumber(text))).toBe(
      'This must be a whole number from 1 to 4,294,967,295.',
    ),
  );
});
