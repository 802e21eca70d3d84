import { describe, expect, it } from 'vitest';
import { writeLink } from '../../../src/controller/setup/link.ts';
import { anySetup, forAll, nearly } from '../../support/arbitraries.ts';
import { ranks, rules } from '../../support/cards.ts';
import { errorOf } from '../../support/errors.ts';
import { nextGame, withVariant } from '../../support/links.ts';
import { readLink } from '../../support/variants.ts';

describe('a link', () => {
  it.each([
    'file:///games/index.html#deal=12345',
    '#deal=12345&colour=red',
    ' deal=12345 ',
    'index.html?deal=12345',
    'index.html?deal=12345#top',
    'war?deal=9&wins=low#deal=12345',
  ])('gives a deal number in %j', (link) => expect(readLink(link).value).toEqual(nextGame(12345)));

  it('keeps both the deal and the rules after a question mark', () => {
    const { value } = readLink('index.html?deal=5&pickup=shuffled');
    expect(value).toEqual(nextGame(5, { pickup: 'shuffled' }));
  });

  it('gives piles and rules', () => {
    const { value } = readLink('#p1=7,2,A&p2=7H%2C3%E2%99%A0,4D&face-down=1&pickup=shuffled');
    expect(ranks(value.piles)).toBe('7 2 A / 7 3 4');
    expect(value.rules).toEqual(rules({ 'face-down': 1, pickup: 'shuffled' }));
    expect(value.dealNumber).toBeNull();
  });

  it.each(['', '#', '#top', '#colour=red'])('is not ours in %j', (link) => {
    expect(readLink(link)).toBeNull();
  });

  it.each([
    ['#deal=0', 'deal must be a whole number from 1 to 4,294,967,295, not "0".'],
    ['#p1=7', 'p2 is missing'],
    ['#p1=7&p2=', "p2: player 2's pile is empty"],
    ['#p1=7,Z&p2=3', 'p1: "Z" is not a card'],
    ['#p1=7&p2=8&p4=9', 'p3 is missing'],
    ['#p1=7&p2=8&players=3', 'p3 is missing'],
    ['#p1=7&p2=8&p3=9&players=2', 'p3 is a pile too many'],
    ['#ask=why', 'ask must be one of'],
    ['#pickup=%', 'pickup must be one of'],
  ])('refuses %s', (link, cause) => expect(errorOf(readLink(link))).toContain(cause));

  it('takes the number of players from its piles, and carries the question', () => {
    const link = '#p1=7S&p2=8S&p3=Joker&ask=winner';
    expect(readLink(link).value).toMatchObject({ rules: { players: 3, ask: 'winner' } });
    expect(writeLink(readLink(link).value)).toBe(link);
  });

  it('is written briefly', () => {
    expect(writeLink(nextGame(7, { aces: 'low' }))).toBe('#deal=7&aces=low');
    expect(writeLink(nextGame('T 2 / A'))).toBe('#p1=10S,2S&p2=AS');
  });

  it('of the standard game still says so', () => {
    const standard = { ...nextGame(1), dealNumber: null };
    expect(readLink(writeLink(standard)).value).toEqual(standard);
  });

  it('reads back as it was written', () => {
    forAll([anySetup.map(withVariant)], (setup) => {
      const { value } = readLink(writeLink(setup));
      expect({ ...value, dealNumber: value.dealNumber ?? 1 }).toEqual(setup);
    });
  });

  it('answers any text with a set-up, a one-line message or nothing', () => {
    const pieces = ['#', '&', 'deal=', 'p1=', 'p2=', 'deck=', '7', ',', '%', '%0A', '__proto__='];
    forAll(
      [nearly(pieces)],
      (text) => {
        const link = readLink(text);
        if (link?.ok) expect(link.value).toHaveProperty('rules');
        else if (link) expect(errorOf(link)).toMatch(/^\P{Cc}+$/u);
      },
      2000,
    );
  });
});
