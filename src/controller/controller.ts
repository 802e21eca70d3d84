import { applyMove, type Intent } from './intents.ts';
import type { Match } from './match.ts';

export type Listener = (match: Match, intent: Intent) => void;

/** Holds the one current match, and tells its listeners whenever an intent changes it. */
export class Controller {
  #match: Match | null = null;
  readonly #listeners: Listener[] = [];

  get match(): Match | null {
    return this.#match;
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  send(intent: Intent): void {
    const match = 'match' in intent ? intent.match : this.#match && applyMove(this.#match, intent);
    if (!match || match === this.#match) return;
    this.#match = match;
    for (const listener of this.#listeners) listener(match, intent);
  }
}
