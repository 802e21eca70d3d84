import { signal } from '@preact/signals-core';
import type { HouseRules } from '../../rules/house-rules.ts';
import type { StartThread, Thread } from '../../simulation/jobs.ts';

export const SAMPLES = 100;

/** The means of many samples of one size, under the rules of one trial. */
export interface Repeat {
  readonly trial: number;
  readonly rules: HouseRules;
  readonly games: number;
  /** The first sample's first deal. Each sample begins where the last one ended. */
  readonly from: number;
  readonly means: readonly (number | null)[];
}

/** Takes sample after sample. Earlier repeats are kept, to be compared. */
export class Repeats {
  readonly all = signal<readonly Repeat[]>([]);
  readonly isBusy = signal(false);
  #threads: Thread<'means'>[] = [];

  constructor(
    private readonly start: StartThread,
    private readonly fail: (why: string) => void,
  ) {}

  take(ruleSets: readonly HouseRules[], games: number, from: number): void {
    this.stop();
    const isThisOne = (repeat: Repeat): boolean => repeat.games === games && repeat.from === from;
    const others = this.all.value.filter((repeat) => !isThisOne(repeat));
    const fresh = ruleSets.map((rules, trial) => ({ trial, rules, games, from, means: [] }));
    this.all.value = [...others, ...fresh].sort(
      (one, other) => one.trial - other.trial || one.games - other.games,
    );

    const fail = (why: string): void => {
      this.stop();
      this.fail(why);
    };
    let owed = SAMPLES * ruleSets.length;
    this.isBusy.value = true;
    this.#threads = ruleSets.map((rules, trial) => {
      const means: (number | null)[] = [];
      const thread = this.start<'means'>((mean) => {
        if (!this.#threads.includes(thread)) return;
        means.push(mean);
        this.all.value = this.all.value.map((each) =>
          each.trial === trial && isThisOne(each) ? { ...each, means: [...means] } : each,
        );
        if (--owed === 0) this.stop();
      }, fail);
      thread.send({ kind: 'means', rules, from, games, samples: SAMPLES });
      return thread;
    });
  }

  stop(): void {
    for (const thread of this.#threads.splice(0)) thread.stop();
    this.isBusy.value = false;
  }

  clear(): void {
    this.stop();
    this.all.value = [];
  }
}
