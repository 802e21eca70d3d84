import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerTo } from '../../../../src/rules/arithmetic.ts';
import { factsIn } from '../../../../src/variants/maths/fact-sets.ts';
import { goesBothWays } from '../../../../src/variants/maths/facts.ts';
import { hintInWords } from '../../../../src/variants/maths/view/hint.ts';
import { numberLine } from '../../../../src/variants/maths/view/number-line.ts';
import { picture } from '../../../../src/variants/maths/view/pictures.ts';
import { draw } from '../../../support/dom.ts';
import { measures, numbersIn } from '../../../support/drawn.ts';
import { rulesOf } from '../../../support/fact-sets.ts';

const TABLES = '2,3,4,5,6,7,8,9,10,11,12-to-12';
const numbers = (text) => text.replaceAll('−', '-').match(/-?\d+/g).map(Number);

/** What a child gets by doing as the words say. */
function follow(words) {
  const [a, b, c] = numbers(words).slice(-3);
  if (/From/.test(words)) return a + b * c * (/go left/.test(words) ? -1 : 1);
  if (/count on/.test(words)) return a + b;
  if (/take away/.test(words)) return a - b;
  return /groups of/.test(words) ? a / b : a * b;
}

/** What a child gets by counting the picture. */
function count({ all, names }, { operation, x, y }) {
  const hops = all('.hop').map(numbersIn('d'));
  if (hops.length > 0) {
    const size = Number(names('.size')[0] ?? 1);
    const [zero] = all('text')
      .filter((text) => text.textContent === '0')
      .flatMap(measures('x'));
    const at = (place) => Math.round((place - zero) / Math.abs(hops[0][4])) * size + 0;
    expect(at(hops[0][0])).toBe(numbers(names('text.first')[0])[0]);
    return at(hops.at(-1)[0] + hops.at(-1)[4]);
  }
  if (operation === 'difference') expect(all('circle').length).toBe(x);
  if (operation !== 'quotient') return all('circle:not(.gone)').length;
  expect(new Set(all('g').map((group) => group.querySelectorAll('circle').length))).toEqual(
    new Set([y]),
  );
  return all('g').length;
}

describe('a hint', () => {
  // Every other set is a part of one of these.
  it.each([
    'add-20',
    'doubles',
    'subtract-20',
    `times-${TABLES}`,
    `divide-${TABLES}`,
    'add-integers',
    'subtract-integers',
    'times-integers',
  ])(
    'leads to the answer, in words and in its picture, for every fact of %s',
    (name) => {
      const rules = rulesOf(name);
      const bothWays = (fact) =>
        goesBothWays(fact) ? [fact, { ...fact, x: fact.y, y: fact.x }] : [fact];
      for (const fact of factsIn(rules.facts.set).flatMap(bothWays)) {
        const words = hintInWords(fact, rules);
        const drawn = draw(picture([{ number: fact.x }, { number: fact.y }], rules));
        expect([fact, follow(words), count(drawn, fact)]).toEqual([
          fact,
          answerTo(fact),
          answerTo(fact),
        ]);
        const given = [0, 1, Math.abs(fact.x), Math.abs(fact.y)];
        expect(given).toEqual(expect.arrayContaining(numbers(words).map(Math.abs)));
      }
    },
    60_000,
  );

  it.each([
    ['compare-5', 0, 5],
    ['compare-20', 0, 20],
    ['compare-100', 0, 100],
    ['compare-integers', -10, 10],
  ])('for %s puts each number in its place on the whole line', (name, min, max) => {
    const two = fc.uniqueArray(fc.integer({ min, max }), { minLength: 2, maxLength: 2 });
    const holds = (scores) => {
      const stops = draw(
        numberLine({ plays: scores.map((score) => ({ score })) }, rulesOf(name)),
      ).all('span');
      expect(stops.length).toBe(max - min + 1);
      const marked = scores.map((score) => stops[score - min]);
      expect(marked.map((stop) => [stop.className, ...numbers(stop.textContent)])).toEqual(
        scores.map((score, seat) => [`here seat-${seat}`, score]),
      );
    };
    fc.assert(fc.property(two, holds), { seed: 1, numRuns: 30 });
  });
});
