import { describe, expect, it } from 'vitest';
import { childrenIn } from '../../../../src/variants/maths/progress/children.ts';
import { workOf } from '../../../support/answers.ts';

describe('the children', () => {
  it('come once each, as first spelled, in the order of the alphabet', () => {
    const all = ['Zoe', 'Sam 10', 'Sam 2', 'émile', ' SAM  2'].map((name) => workOf(name, []));
    expect(childrenIn(all, 'en').map(({ name, work }) => [name, work.length])).toEqual([
      ['émile', 1],
      ['Sam 2', 2],
      ['Sam 10', 1],
      ['Zoe', 1],
    ]);
  });
});
