import { applyMove, type Intent } from './intents.ts';
import type { Match } from './match.ts';

export type Listener = (match: Match, intent: Intent, before: Match | null) => void;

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
    const before = this.#match;
    const match = 'match' in intent ? intent.match : before && applyMove(before, intent);
    if (!match || match === before) return;
    this.#match = match;
    for (const listener of this.#listeners) listener(match, intent, before);
  }
}
