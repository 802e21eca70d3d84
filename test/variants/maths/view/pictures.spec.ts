import { describe, expect, it } from 'vitest';
import { picture } from '../../../../src/variants/maths/view/pictures.ts';
import { piles, rules } from '../../../support/cards.ts';
import { draw } from '../../../support/dom.ts';
import { measures } from '../../../support/drawn.ts';

const pictureOf = (score, cards) => draw(picture(piles(cards)[0], rules({ score })));

describe('a picture', () => {
  it.each([
    ['sum', '7 6', { 'circle.first': 7, 'circle.second': 6, '.boxes': 2 }],
    ['sum', 'K *', { circle: 27, '.boxes': 3 }],
    ['difference', '2 9', { 'circle.first': 7, 'circle.gone': 2 }],
    ['product', '3 8', { circle: 24, '[cx="5"]': 3 }],
    ['digits', '4 7', { '.first': 40, '.second': 7 }],
    ['fraction', '8 3', { '.first': 3, '.part': 8 }],
  ])('by %s of %s has just the right things to count', (score, cards, counts) => {
    const { all } = pictureOf(score, cards);
    expect(Object.keys(counts).map((selector) => all(selector).length)).toEqual(
      Object.values(counts),
    );
  });

  it.each([
    ['3 4', [0, 25, 50, 75], 25],
    ['5 2', [0, 20, 40, 60, 80], 20],
  ])('of the fraction %s cuts one whole into equal parts', (cards, lefts, width) => {
    const parts = pictureOf('fraction', cards).all('.part');
    expect(parts.map(measures('x', 'width'))).toEqual(lefts.map((x) => [x, width]));
  });

  it("of a fraction has the other players' bars under it, from the same left edge", () => {
    const [own, other] = piles('3 4 / 2 5');
    const { all } = draw(picture(own, rules({ score: 'fraction' }), [other]));
    expect(['.first', '.other'].map((kind) => all(kind).flatMap(measures('x')))).toEqual([
      [0, 25, 50],
      [0, 20],
    ]);
  });

  it('of tens and ones has rods of ten on the left, and the ones on the right', () => {
    const { all } = pictureOf('digits', '4 7');
    const [tens, ones] = ['.first', '.second'].map((kind) => all(kind).flatMap(measures('x')));
    expect(new Set(tens).size).toBe(4);
    expect(Math.min(...ones)).toBeGreaterThan(Math.max(...tens));
  });

  it.each([
    ['product', '7 8', 'circle', ['cx', 'cy'], 56],
    ['digits', '4 7', 'rect', ['x', 'y'], 47],
  ])('by %s of %s hides nothing behind anything else', (score, cards, things, place, count) => {
    const places = pictureOf(score, cards)
      .all(things)
      .map(measures(...place));
    expect(new Set(places.map(String)).size).toBe(count);
  });
});
