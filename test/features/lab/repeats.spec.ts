import { describe, expect, it } from 'vitest';
import { Repeats } from '../../../src/features/lab/repeats.ts';
import { rules } from '../../support/cards.ts';
import { fakeThreads } from '../../support/fakes.ts';

describe('repeated samples', () => {
  it('keep a second of one size, from another deal, beside the first', () => {
    const { start, finishJobs } = fakeThreads();
    const repeats = new Repeats(start);
    for (const from of [1, 5000]) {
      repeats.take([rules()], 4, from);
      finishJobs();
    }
    const [first, second] = repeats.all.value;
    expect([first.from, second.from]).toEqual([1, 5000]);
    expect(second.means).not.toEqual(first.means);
  });

  it('keep the same samples once, and their means narrow as the size grows', () => {
    const { start, finishJobs, started } = fakeThreads();
    const repeats = new Repeats(start);
    for (const games of [100, 4, 100]) {
      repeats.take([rules()], games, 1);
      finishJobs();
    }
    const [small, large] = repeats.all.value.map(
      ({ means }) => Math.max(...means) - Math.min(...means),
    );
    expect(repeats.all.value.map(({ games, means }) => [games, means.length])).toEqual([
      [4, 100],
      [100, 100],
    ]);
    expect([small > 3 * large, started.every(({ stopped }) => stopped)]).toEqual([true, true]);
  });
});
