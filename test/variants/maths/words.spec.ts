import { expect, it } from 'vitest';
import { gameInWords } from '../../../src/variants/maths/words.ts';
import { readLink } from '../../support/variants.ts';

it.each([
  ['#facts=add-10', 'Add · Within 10'],
  ['#facts=times-2,5-to-12', 'Multiply · Tables of 2 and 5 · Up to 12 times'],
  ['#facts=compare-20', 'Who wins? · Up to 20'],
  ['#score=fraction', 'Fractions'],
  ['#ask=winner', ''],
])('the game of %s is called "%s"', (link, name) => {
  expect(gameInWords(readLink(link).value.rules)).toBe(name);
});
