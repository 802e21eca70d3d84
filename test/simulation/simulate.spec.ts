import { describe, expect, it } from 'vitest';
import { work } from '../../src/simulation/jobs.ts';
import { simulate } from '../../src/simulation/simulate.ts';
import { rules } from '../support/cards.ts';
import { fakeThreads, tallyOf } from '../support/fakes.ts';

function start(games, count) {
  const threads = fakeThreads(count);
  const heard = [];
  const hear = (report) => heard.push(report);
  const cancel = simulate({ rules: rules(), from: 5, games }, threads, {
    progress: hear,
    fail: hear,
  });
  return {
    ...threads,
    heard,
    cancel,
    allStopped: () => threads.started.every(({ stopped }) => stopped),
  };
}

describe('simulating on threads', () => {
  it.each([
    [100, 1],
    [100, 7],
    [2, 8],
  ])('gives the same for %d games on %d', (games, count) => {
    const { finishJobs, heard, allStopped } = start(games, count);
    finishJobs();
    expect(heard.at(-1)).toEqual(tallyOf(games, {}, 5));
    expect(allStopped()).toBe(true);
  });

  it('gives a quick thread the work that a slow one has not begun', () => {
    const { started, heard } = start(90, 2);
    const [slow, quick] = started;
    while (quick.jobs.length > 0) work(quick.jobs.pop(), quick.hear);
    expect([slow.jobs[0].games, heard.at(-1).games]).toEqual([30, 60]);
  });

  it('hears nothing after a cancel', () => {
    const { finishJobs, heard, cancel, allStopped } = start(10, 2);
    cancel();
    finishJobs();
    expect([heard, allStopped()]).toEqual([[], true]);
  });

  it('fails once, and stops the rest', () => {
    const { started, heard, allStopped } = start(10, 2);
    for (const { fail } of started) fail('no');
    expect([heard, allStopped()]).toEqual([['no'], true]);
  });
});
