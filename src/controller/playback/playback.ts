import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { awaitsAnswer } from '../../variants/maths/questions.ts';
import type { Controller } from '../controller.ts';
import { endingOf, type Match } from '../play/match.ts';
import type { Schedule } from '../play/timer.ts';
import { framesOf, withoutMotion, type Frame } from './frames.ts';

export interface PlaybackParts {
  readonly controller: Controller;
  readonly schedule: Schedule;
  /** How many times faster than usual to go. Infinity is for somebody who wants no motion. */
  readonly speed: () => number;
}

/** Plays each move's frames. Whatever could give a verdict away reads the match from here. */
export class Playback {
  readonly #frames = signal<readonly Frame[]>([]);
  #cancel = (): void => {};

  /** The frame on show, and those to come. */
  readonly frames: ReadonlySignal<readonly Frame[]> = this.#frames;
  readonly frame = computed(() => this.#frames.value[0] ?? null);
  readonly match = computed(() => this.frame.value?.match ?? null);
  readonly isDone = computed(() => this.#frames.value.length < 2);
  /** Null until the last verdict has been seen. */
  readonly ending = computed(() => this.#whenDone(endingOf) ?? null);
  /** Whether the cards are up, and wait for an answer. */
  readonly isAsking = computed(() => this.#whenDone(awaitsAnswer) ?? false);

  constructor(private readonly parts: PlaybackParts) {
    parts.controller.listen((...change) => {
      const frames = framesOf(...change);
      this.#show(parts.speed() < Infinity ? frames : withoutMotion(frames));
    });
  }

  /** For a press that comes while a move is still being told. */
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
      const speed = this.parts.speed();
      const wait = speed < Infinity ? frame.duration / speed : frame.duration;
      this.#cancel = this.parts.schedule(() => this.#show(rest), wait);
    }
    this.#frames.value = frames;
  }
}
