import { describe, expect, it } from 'vitest';
import { writeLink } from '../../../src/controller/setup/link.ts';
import { errorOf } from '../../support/errors.ts';
import { readLink } from '../../support/variants.ts';

describe('a link to Maths', () => {
  it.each([
    ['#facts=add-10', 'score'],
    ['#facts=compare-20&players=3', 'winner'],
    ['#deal=7&facts=times-2,5&each=21&wins=low&ask=nothing', 'nothing'],
  ])('%s asks for %s, and is written as it was', (link, ask) => {
    const { value } = readLink(link);
    expect([value.rules.ask ?? 'nothing', value.rules['won-cards'], writeLink(value)]).toEqual([
      ask,
      'kept',
      link,
    ]);
  });

  it.each([
    ['#facts=add-10&jokers=2', 'jokers cannot go with facts'],
    ['#facts=add-10&p1=2&p2=3', 'p1 cannot go with facts'],
    ['#facts=add-10&each=32', 'each must be a whole number from 1 to 31'],
  ])('refuses %s', (link, cause) => expect(errorOf(readLink(link))).toContain(cause));
});
