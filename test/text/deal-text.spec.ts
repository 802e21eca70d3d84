import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDealFile, parseDealText, writeDealText } from '../../src/text/deal-text.ts';
import { forAll, nearly, tieHeavyPiles } from '../support/arbitraries.ts';
import { ranks } from '../support/cards.ts';

describe('deal text', () => {
  it.each([
    '7 T A / 2 Q',
    '7 10 14|2 12',
    '7h,ts,ad\r\n2c;qh\r\n',
    'H7\tS10\u00a0DA\r♣2\u3000♡Q',
    '7♥️ 10♠️ A♦️\u20282♣️ Q❤️',
    '["7", "10", "A"],\n[‘2’, “Q”]',
    '\ufeff# a note\n\n,,,\n7 T A\n/\n  # another\n2 Q\n',
    'Deal 7 for class\n7 T A\n2 Q',
    'Round 2\n7 T A / 2 Q',
    'Homework: week 3\nAda: 7 T A\nGrace: 2 Q',
    '７ Ｔ Ａ / ２ Ｑ',
  ])('reads %j', (text) => expect(ranks(parseDealText(text).value.piles)).toBe('7 T A / 2 Q'));

  it.each([
    ['Ada: 7\nGrace Hopper: 8', ['Ada', 'Grace Hopper']],
    ['7 / K:2', ['', 'K']],
    ['{\n"Ada": ["7"],\n"B: C": ["8"]\n}', ['Ada', 'B: C']],
  ])('finds the names in %j', (text, names) => {
    expect(parseDealText(text).value.names).toEqual(names);
  });

  it.each([
    ['', 'There are no piles'],
    ['\n7 2 3', 'Line 2: "7 2 3" is only one pile'],
    ['7 8\n2\n3 4', 'Line 3: "3 4" makes more than two piles'],
    ['7 / 2 / 3', 'Line 1: "3" makes more than two piles'],
    ['7 2 /', "Line 1: player 2's pile is empty"],
    ['Ada:\nGrace: 2', "Line 1: player 1's pile is empty"],
    ['# note\n7 2\n3 1', 'Line 3: "1" is not a card; write A for an ace'],
    ['7 X\n2 3', 'Line 1: "X" is not a card'],
    [`7 / 2${' '.repeat(65_532)}`, 'over 64 KiB'],
    [`# ${'é'.repeat(33_000)}\n7 / 2`, 'over 64 KiB'],
  ])('refuses bad text %#', (text, cause) => expect(parseDealText(text).error).toContain(cause));

  it('takes a file of exactly 64 KiB, and no more', () => {
    const file = (size) => new TextEncoder().encode('7 / 2'.padEnd(size));
    expect(parseDealFile(file(65_536)).ok).toBe(true);
    expect(parseDealFile(file(65_537)).error).toContain('over 64 KiB');
  });

  it('reads back as it was written', () => {
    forAll([tieHeavyPiles], (piles) => {
      expect(parseDealText(writeDealText(piles)).value.piles).toEqual(piles);
    });
  });

  it('answers any text or bytes with piles or a one-line message', () => {
    const pieces = ['7', 'A', '1', 'h', '♠', ' ', '/', ':', '#', '\n', '"', 'x', '\u001b'];
    forAll(
      [nearly(pieces), fc.uint8Array()],
      (text, bytes) => {
        for (const { ok, value, error } of [parseDealText(text), parseDealFile(bytes)]) {
          if (ok) expect(value.piles.every((pile) => pile.length > 0)).toBe(true);
          else expect(error).toMatch(/^\P{Cc}+$/u);
        }
      },
      2000,
    );
  });
});
