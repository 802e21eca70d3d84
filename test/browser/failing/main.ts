// Specs that fail in every way we know, to prove that tests.html can turn red.
import { beforeAll, describe, expect, it } from 'vitest';
import { runSpecs } from '../../page/run.ts';

void runSpecs({
  'sums.spec.ts': () => {
    it('is right', () => expect(1 + 1).toBe(2));
    it('is <b>wrong</b>', () => expect([1 + 1]).toEqual([3]));
    it('is not awaited', () => void expect(Promise.resolve(1)).resolves.toBe(2));
    describe('a suite', () => {
      beforeAll(() => Promise.reject(new Error('cannot set up')));
      it('never runs', () => expect(1).toBe(1));
    });
  },
  'broken.spec.ts': () => Promise.reject(new Error('cannot import')),
});
