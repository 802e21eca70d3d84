import type { StartThread } from './jobs.ts';
import { addTallies, emptyTally, type Deals, type Tally } from './tally.ts';

export interface Threads {
  readonly count: number;
  readonly start: StartThread;
}

export interface Watcher {
  /** Hears the tally so far. The last one has all the games. */
  readonly progress: (tally: Tally) => void;
  readonly fail: (why: string) => void;
}

/** Shares the deals out among threads. Returns a function that cancels the run. */
export function simulate(
  { rules, from, games }: Deals,
  threads: Threads,
  watcher: Watcher,
): () => void {
  const count = Math.min(threads.count, games);
  let tally = emptyTally(rules.players);
  let over = false;

  const cancel = (): void => {
    over = true;
    for (const thread of running) thread.stop();
  };
  const hear = (batch: Tally): void => {
    if (over) return;
    tally = addTallies(tally, batch);
    if (tally.games === games) cancel();
    watcher.progress(tally);
  };
  const fail = (why: string): void => {
    if (over) return;
    cancel();
    watcher.fail(why);
  };

  // Each thread comes back for more, and shares shrink towards the end, so that a slow core
  // never leaves the others waiting.
  let handedOut = 0;
  const smallestShare = games / (100 * count);
  const running = Array.from({ length: count }, () => {
    let owed = 0;
    const thread = threads.start<'tally'>((batch) => {
      owed -= batch.games;
      if (owed === 0) handOut();
      hear(batch);
    }, fail);
    const handOut = (): void => {
      const left = games - handedOut;
      if (over || left === 0) return;
      owed = Math.min(left, Math.ceil(Math.max(left / (2 * count - 1), smallestShare)));
      thread.send({ kind: 'tally', rules, from: from + handedOut, games: owed });
      handedOut += owed;
    };
    handOut();
    return thread;
  });
  return cancel;
}
