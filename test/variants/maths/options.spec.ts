import { describe, expect, it } from 'vitest';
import { openPage } from '../../support/page.ts';

function linkFor(...choices) {
  const { chooseMaths, press, copied, text } = openPage();
  chooseMaths(...choices);
  const line = text('.special');
  press('Teachers', 'Copy link');
  return [line, copied[0].split('#')[1]];
}

describe('the Maths sheet', () => {
  it.each([
    [[], 'Add · Within 10 · Answer your own', 'facts=add-10'],
    [['Doubles', 'Pick the winner'], 'Add · Doubles · Pick the winner', 'facts=doubles&ask=winner'],
    [
      ['Subtract', 'Negative', 'Just watch'],
      'Subtract · Negative numbers',
      'facts=subtract-integers&ask=nothing',
    ],
    [
      ['Multiply', '7', '2', '5', '10', '7', 'Play longer'],
      'Multiply · Table of 7 · Answer your own · Play longer',
      'facts=times-7&each=21',
    ],
    [
      ['Multiply', 'Negative'],
      'Multiply · Negative numbers · Answer your own',
      'facts=times-integers',
    ],
    [
      ['Divide', 'Up to 12'],
      'Divide · Tables of 2, 5 and 10 · Up to 12 times · Answer your own',
      'facts=divide-2,5,10-to-12',
    ],
    [
      ['Place value', 'Play longer'],
      'Place value · Pick the winner',
      'face-down=0&deck=A-9&score=digits&war-with=tied&won-cards=shuffled&turn-limit=30&ask=score',
    ],
  ])('turns %j into one line, and one link', (choices, line, link) => {
    expect(linkFor(...choices)).toEqual([line, link]);
  });

  it('offers Who wins? its sizes of number', () => {
    const { field, press, names, text } = openPage();
    field('Who wins?').click();
    press('Who wins? · Up to 10');
    expect(names('dialog label')).toEqual([
      'Up to 5',
      'Up to 10',
      'Up to 20',
      'Up to 100',
      'Negative numbers',
    ]);
    field('Up to 100').click();
    expect(text('.special')).toBe('Who wins? · Up to 100');
  });
});
