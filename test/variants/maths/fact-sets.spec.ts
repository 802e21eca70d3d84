import { describe, expect, it } from 'vitest';
import { keyOfFact } from '../../../src/variants/maths/facts.ts';
import { factsIn } from '../../../src/variants/maths/fact-sets.ts';
import { readSet } from '../../../src/variants/maths/set-names.ts';
import { forAll } from '../../support/arbitraries.ts';
import { anySet } from '../../support/fact-sets.ts';

describe('a set of facts', () => {
  it('has every fact that fits its definition, once, and no other', () => {
    forAll(
      [anySet],
      ([name, fits]) => {
        const set = readSet(name);
        const expected = new Set();
        for (let x = -12; x <= 150; x++)
          for (let y = -12; y <= 13; y++)
            if (fits(x, y)) expected.add(keyOfFact({ operation: set.operation, x, y }));
        expect(factsIn(set).map(keyOfFact).sort()).toEqual([...expected].sort());
      },
      150,
    );
  });
});
