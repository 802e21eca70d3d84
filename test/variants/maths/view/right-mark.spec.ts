import { describe, expect, it } from 'vitest';
import { adding, answer, BOTH } from '../../../support/match.ts';
import { openPage } from '../../../support/page.ts';

describe('the mark for a right answer', () => {
  it("comes with a child's score, and neither comes before the answer", () => {
    const seen = (moves) => {
      const { names, all } = openPage(adding('9 2 3 3 / 7 6 4 4', moves));
      return [names('.sum'), all('.on-cards .right-mark').length];
    };
    expect(seen([BOTH])).toEqual([['9 + 2', '7 + 6'], 0]);
    expect(seen([BOTH, answer(0, 11)])).toEqual([['9 + 2 = 11', '7 + 6'], 1]);
  });
});
