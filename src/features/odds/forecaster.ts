import { signal } from '@preact/signals-core';
import type { Schedule } from '../../controller/schedule.ts';
import type { Game } from '../../rules/game.ts';
import type { StartThread, Thread } from '../../simulation/jobs.ts';
import { holdingsAfter, type Holdings, type Odds } from '../../simulation/odds.ts';

/** Work that is not needed yet leaves the processor to the flip for this many milliseconds. */
const AFTER_THE_FLIP = 150;

/** Gets odds from a thread, one question at a time, so that fast flips never pile questions up. */
export class Forecaster {
  /** Why no thread could run, if none could. */
  readonly failure = signal<string | null>(null);
  #asked = 0;
  readonly #answered = signal(0);
  #thread: Thread<'odds'> | null = null;
  /** Filed by game and turn, so an answer can only be found for the position that it is about. */
  readonly #known = new WeakMap<Game, Map<number, Odds>>();
  /** Where the answer to the question in flight belongs. */
  #awaiting: { known: Map<number, Odds>; turn: number } | null = null;

  constructor(
    private readonly startThread: StartThread,
    private readonly schedule: Schedule,
  ) {}

  /** The odds after a turn that is not the last. Undefined until they have been worked out. */
  oddsAfter(game: Game, turn: number): Odds | undefined {
    const known = this.#known.get(game) ?? new Map<number, Odds>();
    this.#known.set(game, known);
    // Whoever asks is drawn again after each answer, which is what sends the next question.
    const isFree = this.#answered.value === this.#asked && this.failure.value === null;

    // Working one turn ahead means that the bar seldom has to wait.
    const wanted = [turn, turn + 1].find((each) => !known.has(each) && !game.endingAfter(each));
    if (wanted !== undefined && isFree) {
      this.#asked++;
      this.#awaiting = { known, turn: wanted };
      const send = (): void => this.#send(holdingsAfter(game, wanted));
      if (wanted === turn) send();
      else this.schedule(send, AFTER_THE_FLIP);
    }
    return known.get(turn);
  }

  /** After a failure, the next question goes to a new thread. */
  retry(): void {
    if (this.failure.value === null) return;
    this.#thread?.stop();
    this.#thread = null;
    this.#asked = this.#answered.value;
    this.failure.value = null;
  }

  #send(holdings: Holdings): void {
    this.#thread ??= this.startThread<'odds'>(
      (odds) => {
        this.#awaiting?.known.set(this.#awaiting.turn, odds);
        this.#answered.value++;
      },
      (why) => (this.failure.value = why),
    );
    this.#thread.send({ kind: 'odds', ...holdings });
  }
}
