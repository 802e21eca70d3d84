import { signal } from '@preact/signals-core';
import { Controller } from '../../src/controller/controller.ts';
import { work } from '../../src/simulation/jobs.ts';
import { addTallies, emptyTally } from '../../src/simulation/tally.ts';
import { rules } from './cards.ts';

/** A clock that moves only when told to. */
export function fakeClock() {
  const timers = new Set();
  let now = 0;
  return {
    schedule(run, wait) {
      const timer = { run, at: now + wait };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    now: () => now,
    pass(time) {
      const end = now + time;
      for (;;) {
        const [next] = [...timers].sort((one, other) => one.at - other.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

/** What Autoplay and the computers need, with a match dealt. */
export function paced(match) {
  const clock = fakeClock();
  const parts = { controller: new Controller(clock.schedule), ready: signal(true), ...clock };
  parts.controller.send({ type: 'deal', match });
  return parts;
}

/** Threads that do their jobs only when `finishJobs` is called. */
export function fakeThreads(count = 2) {
  const started = [];
  const start = (hear, fail) => {
    const thread = { jobs: [], stopped: false, hear, fail };
    started.push(thread);
    return { send: (job) => thread.jobs.push(job), stop: () => (thread.stopped = true) };
  };
  const finishJobs = () => {
    while (started.some(({ jobs }) => jobs.length > 0)) {
      for (const { jobs, hear } of started) for (const job of jobs.splice(0)) work(job, hear);
    }
  };
  return { count, start, started, finishJobs };
}

/** The tally of some deals, played here and now. */
export function tallyOf(games, changes = {}, from = 1) {
  let tally = emptyTally(rules(changes).players);
  work(
    { kind: 'tally', rules: rules(changes), from, games },
    (batch) => (tally = addTallies(tally, batch)),
  );
  return tally;
}

/** An `import()` that fails the first time. */
export function failingOnce(part) {
  let calls = 0;
  return () => (calls++ ? Promise.resolve(part) : Promise.reject(new Error('no network')));
}
