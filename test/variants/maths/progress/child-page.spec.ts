import { describe, expect, it } from 'vitest';
import { childPage } from '../../../../src/variants/maths/progress/child-page.ts';
import { workOf } from '../../../support/answers.ts';
import { draw } from '../../../support/dom.ts';

describe("a child's page", () => {
  it('has the last six games, the latest first, and a key', () => {
    const work = [1, 2, 3, 4, 5, 6, 7].map((day) =>
      workOf('Ada', [['sum', day, 1]], new Date(2027, 0, day).getTime()),
    );
    const { names, text } = draw(childPage({ name: 'Ada' }, work));
    expect(
      names('.last-games li')
        .map((line) => line.match(/Jan (\d)/)[1])
        .join(''),
    ).toBe('765432');
    expect(names('.grid-key li')).toEqual(['Known', 'Learning', 'To practise', 'Not asked yet']);
    expect(text()).toContain('Nothing to practise.');
  });
});
