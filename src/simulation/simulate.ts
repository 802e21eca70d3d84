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

/** Shares the deals out among threads. Returns a way to cancel. */
export function simulate(
  { rules, from, games }: Deals,
  threads: Threads,
  watcher: Watcher,
): () => void {
  const count = Math.min(threads.count, games);
  let tally = emptyTally();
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

  const running = Array.from({ length: count }, () =>
    threads.start((batch) => hear(batch as Tally), fail),
  );
  const before = (share: number): number => Math.floor((games * share) / count);
  running.forEach((thread, share) =>
    thread.send({ rules, from: from + before(share), games: before(share + 1) - before(share) }),
  );
  return cancel;
}
