import { expect, it, vi } from 'vitest';
import { classSummary } from '../../../../src/variants/maths/progress/class-summary.ts';
import { classTable } from '../../../../src/variants/maths/progress/class-table.ts';
import { workOf } from '../../../support/answers.ts';
import { draw } from '../../../support/dom.ts';

it('has a row for a child: their name alone, their last game, their bar and their first few facts', () => {
  const game = workOf(
    'Zed',
    [2, 3, 4, 5, 6, 7].map((x) => ['product', x, 8, x < 7 ? 1 : undefined]),
  );
  const open = vi.fn();
  const { names, button } = draw(
    classTable(classSummary([[{ name: 'Zed' }, [game]]], 'product').rows, open),
  );
  expect(names('table, [role=rowheader], [role=cell]:not(.states), [role=img]')).toEqual([
    'Class',
    'Zed',
    'Fri, Jan 8',
    '1 of 6',
    'Known 0, Learning 1, To practise 5, Not asked yet 49',
    '2 × 8 3 × 8 4 × 8 5 × 8 +1',
  ]);
  button('Zed').click();
  expect(open).toHaveBeenCalledWith({ name: 'Zed' });
});
