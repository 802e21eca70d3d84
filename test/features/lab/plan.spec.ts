import { describe, expect, it, vi } from 'vitest';
import { LabPlan } from '../../../src/features/lab/plan.ts';

describe("the Lab's plan", () => {
  it('leaves room after any new sample for the largest run', () => {
    for (const randomSeed of [4_194_967_294, 4_294_967_295]) {
      const run = vi.fn();
      const plan = new LabPlan({ run }, () => randomSeed);
      plan.games.value = { text: '100,000,000' };
      plan.newSample();
      const [, games, from] = run.mock.calls[0];
      expect(from + games - 1).toBeLessThan(2 ** 32);
    }
  });
});
