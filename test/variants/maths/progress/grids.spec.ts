import { describe, expect, it } from 'vitest';
import { gridsFor, gridView } from '../../../../src/variants/maths/progress/grids.ts';
import { knowledgeOf } from '../../../../src/variants/maths/knowledge.ts';
import { workOf } from '../../../support/answers.ts';
import { draw } from '../../../support/dom.ts';

function drawn(facts) {
  const work = workOf('Ada', facts);
  return draw(gridsFor(work.answers).map((grid) => gridView(grid, knowledgeOf([work]))));
}

describe('the grids', () => {
  it.each([
    [['sum', 0, 0], '0 + 0', '0', '0'],
    [['sum', 14, 14], '14 + 14', '14', '14'],
    [['product', -3, -3], '−3 × (−3)', '−3', '−3'],
    [['difference', 20, 10], '20 − 10', '−10', '=10'],
    [['difference', 14, 2], '14 − 2', '−2', '=12'],
    [['difference', 3, 7], '3 − 7', '3', '7'],
    [['quotient', 84, 7], '84 ÷ 7', '÷7', '=12'],
  ])('has a square for %j', (fact, words, row, column) => {
    const { all, names } = drawn([fact]);
    const [square] = all('td.learning');
    expect([
      names('td.learning .unseen'),
      square.parentElement.cells[0].textContent,
      all('tr')[0].cells[square.cellIndex].textContent,
    ]).toEqual([[`${words}: Learning`], row, column]);
  });

  it.each([
    [['product', 7, 7], '49'],
    [['quotient', 56, 7], '56'],
    [['difference', 12, 5], '12'],
  ])('write the largest number of %j in its square', (fact, shown) => {
    expect(drawn([fact]).names('td.learning [aria-hidden]')).toEqual([shown]);
  });

  it('are only for what was met, and no larger than it needs', () => {
    const { all, names } = drawn([
      ['quotient', 6, 2],
      ['sum', 2, 12],
      ['sum', -1, 2],
    ]);
    expect(names('caption')).toEqual(['Add', 'Add · Negative numbers', 'Divide']);
    expect(all('table').map(({ rows }) => rows.length - 1)).toEqual([13, 20, 10]);
  });
});
