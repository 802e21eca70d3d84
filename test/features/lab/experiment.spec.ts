import { describe, expect, it } from 'vitest';
import { Experiment } from '../../../src/features/lab/experiment.ts';
import { rules } from '../../support/cards.ts';
import { fakeThreads, tallyOf } from '../../support/fakes.ts';

describe('an experiment', () => {
  it('plays the same deals under each set of rules, and forgets an earlier run', () => {
    const threads = fakeThreads();
    const experiment = new Experiment(threads);
    experiment.run([rules()], 99);
    experiment.run([rules(), rules({ aces: 'low' })], 10);
    threads.finishJobs();
    const { state, trials } = experiment.progress.value;
    expect([state, ...trials.map(({ tally }) => tally)]).toEqual([
      'done',
      tallyOf(10),
      tallyOf(10, { aces: 'low' }),
    ]);
  });

  it('keeps what it has when cancelled', () => {
    const threads = fakeThreads();
    const experiment = new Experiment(threads);
    experiment.run([rules()], 10);
    threads.started[0].hear(tallyOf(5));
    experiment.cancel();
    expect(experiment.progress.value).toMatchObject({
      state: 'cancelled',
      trials: [{ tally: { games: 5 } }],
    });
  });
});
