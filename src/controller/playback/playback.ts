import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { endingOf, type Match } from '../play/match.ts';
import { isWaiting } from '../play/moves.ts';
import type { Schedule } from '../schedule.ts';
import { withoutMotion, type Frame } from './frames.ts';

/**
 * Steps through the frames of each move. The view reads the match from here and not from the
 * controller, so that nothing shows a result before the cards have turned.
 */
export class Playback {
  /** How many times faster than usual to go. Infinity is for reduced motion. */
  speed = (): number => 1;
  readonly #frames = signal<readonly Frame[]>([]);
  #cancel = (): void => {};

  /** The current frame, and those to come. */
  readonly frames: ReadonlySignal<readonly Frame[]> = this.#frames;
  readonly frame = computed(() => this.#frames.value[0] ?? null);
  readonly match = computed(() => this.frame.value?.match ?? null);
  readonly isDone = computed(() => this.#frames.value.length < 2);
  /** Null until the last verdict has been seen. */
  readonly ending = computed(() => this.#whenDone(endingOf) ?? null);
  /** Whether play is waiting for one of the variant's own moves. */
  readonly isWaiting = computed(() => this.#whenDone(isWaiting) ?? false);

  constructor(private readonly schedule: Schedule) {}

  play(frames: readonly Frame[]): void {
    this.#show(this.speed() < Infinity ? frames : withoutMotion(frames));
  }

  /** Jumps to the last frame. */
  finish(): void {
    if (!this.isDone.peek()) this.#show(this.#frames.peek().slice(-1));
  }

  hurryTo(frame: Frame): void {
    const frames = this.#frames.peek();
    if (frame !== frames[0]) this.#show(frames.slice(frames.indexOf(frame)));
  }

  #whenDone<T>(read: (match: Match) => T): T | undefined {
    return this.isDone.value && this.match.value ? read(this.match.value) : undefined;
  }

  #show(frames: readonly Frame[]): void {
    const [frame, ...rest] = frames;
    this.#cancel();
    if (frame && rest.length > 0) {
      const speed = this.speed();
      const wait = speed < Infinity ? frame.duration / speed : frame.duration;
      this.#cancel = this.schedule(() => this.#show(rest), wait);
    }
    this.#frames.value = frames;
  }
}
