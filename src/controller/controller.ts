import { batch, signal } from '@preact/signals-core';
import type { Match } from './play/match.ts';
import { applyMove, type Command } from './play/moves.ts';

export type Listener = (match: Match, intent: Command, before: Match | null) => void;

/** Holds the one current match, and tells its listeners whenever an intent changes it. */
export class Controller {
  readonly #match = signal<Match | null>(null);
  readonly #listeners: Listener[] = [];

  get match(): Match | null {
    return this.#match.value;
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Whatever the listeners change is drawn once, at the end. */
  send(intent: Command): void {
    const before = this.#match.peek();
    const match = 'match' in intent ? intent.match : before && applyMove(before, intent);
    if (!match || match === before) return;
    batch(() => {
      this.#match.value = match;
      for (const listener of this.#listeners) listener(match, intent, before);
    });
  }
}
