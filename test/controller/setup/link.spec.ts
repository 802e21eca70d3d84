import { describe, expect, it } from 'vitest';
import { parseLink, writeLink } from '../../../src/controller/setup/link.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { anySetup, forAll, nearly } from '../../support/arbitraries.ts';
import { ranks, rules, setup as setupOf } from '../../support/cards.ts';
import { errorOf } from '../../support/errors.ts';

const setup = (...how) => ({ ...setupOf(...how), ask: 'nothing' });

describe('a link', () => {
  it.each([
    'file:///games/index.html#deal=12345',
    '#deal=12345&colour=red',
    ' deal=12345 ',
    'index.html?deal=12345',
    'index.html?deal=12345#top',
    'war?deal=9&wins=low#deal=12345',
  ])('gives a deal number in %j', (link) => expect(parseLink(link).value).toEqual(setup(12345)));

  it('keeps both the deal and the rules after a question mark', () => {
    const { value } = parseLink('index.html?deal=5&pickup=shuffled');
    expect(value).toEqual(setup(5, { pickup: 'shuffled' }));
  });

  it('gives piles and rules', () => {
    const { value } = parseLink('#p1=7,2,A&p2=7H%2C3%E2%99%A0,4D&face-down=1&pickup=shuffled');
    expect(ranks(value.piles)).toBe('7 2 A / 7 3 4');
    expect(value.rules).toEqual(rules({ 'face-down': 1, pickup: 'shuffled' }));
    expect(value.dealNumber).toBeNull();
  });

  it.each(['', '#', '#top', '#colour=red'])('is not ours in %j', (link) => {
    expect(parseLink(link)).toBeNull();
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
  ])('refuses %s', (link, cause) => expect(errorOf(parseLink(link))).toContain(cause));

  it('takes the number of players from its piles, and carries the question', () => {
    const link = '#p1=7S&p2=8S&p3=Joker&ask=winner';
    expect(parseLink(link).value).toMatchObject({ rules: { players: 3 }, ask: 'winner' });
    expect(writeLink(parseLink(link).value)).toBe(link);
  });

  it('is written briefly', () => {
    expect(writeLink(setup(7, { aces: 'low' }))).toBe('#deal=7&aces=low');
    expect(writeLink(setup('T 2 / A'))).toBe('#p1=10S,2S&p2=AS');
  });

  it('reads back as it was written', () => {
    forAll([anySetup.map((setup) => ({ ...setup, ask: 'nothing' }))], (setup) => {
      const { value } = parseLink(writeLink(setup));
      expect({ ...value, dealNumber: value.dealNumber ?? 1 }).toEqual(setup);
    });
  });

  it('answers any text with a set-up, a one-line message or nothing', () => {
    const pieces = ['#', '&', 'deal=', 'p1=', 'p2=', 'deck=', '7', ',', '%', '%0A', '__proto__='];
    forAll(
      [nearly(pieces)],
      (text) => {
        const link = parseLink(text);
        if (link?.ok) expect(link.value).toHaveProperty('rules');
        else if (link) expect(errorOf(link)).toMatch(/^\P{Cc}+$/u);
      },
      2000,
    );
  });

  it.each([
    ['#facts=add-10', 'score'],
    ['#facts=compare-20&players=3', 'winner'],
    ['#deal=7&facts=times-2,5&each=21&wins=low&ask=nothing', 'nothing'],
  ])('%s asks for %s, and is written as it was', (link, ask) => {
    const { value } = parseLink(link);
    expect([value.ask, value.rules['won-cards'], writeLink(value)]).toEqual([ask, 'kept', link]);
  });

  it.each([
    ['#facts=add-10&jokers=2', 'jokers cannot go with facts'],
    ['#facts=add-10&p1=2&p2=3', 'p1 cannot go with facts'],
    ['#facts=add-10&each=32', 'each must be a whole number from 1 to 31'],
  ])('refuses %s', (link, cause) => expect(errorOf(parseLink(link))).toContain(cause));
});

describe('a link to Tactics', () => {
  it('implies its rules, and takes any other house rule', () => {
    const game = setup(7, { ...TACTICS, jokers: 2 });
    expect(writeLink(game)).toBe('#deal=7&choose=3&jokers=2');
    for (const more of ['', '&won-cards=kept&score=rank&ask=nothing'])
      expect(parseLink(writeLink(game) + more).value).toEqual(game);
  });

  it.each(['won-cards=under', 'score=sum', 'ask=winner', 'facts=add-10'])('refuses %s', (part) => {
    expect(errorOf(parseLink(`#choose=3&${part}`))).toContain(
      `${part.split('=')[0]} does not fit choose=3`,
    );
  });

  it('refuses any other number of open cards', () => {
    expect(errorOf(parseLink('#choose=2'))).toBe('choose must be one of 3, not "2".');
  });
});
