import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { attempt } from '../formats/input-error.ts';
import { ENTRY, VERSION, type Entry, type SavedGame } from './current.ts';
import type { Found } from './database.ts';
import type { Entries } from './entries.ts';
import { GAME_KEY, keyOf, partOf, readEntry } from './keys.ts';

type StoredPart = 'game' | 'settings' | 'records';

export interface ValidatorParts {
  readonly entries: Entries;
  /** Throws for a game that fits the schema, but not the rules. */
  readonly tryGame: (saved: SavedGame) => void;
  readonly foundNewer: () => void;
}

/** Lets in the entries that can be read, and sets aside whatever cannot. */
export class Validator {
  /** Where there was damage that nobody had seen before. */
  readonly damagedParts = signal<readonly StoredPart[]>([]);

  constructor(private readonly parts: ValidatorParts) {}

  /** Takes in what the database holds. Returns the entries that were new. */
  takeStored(found: Found): Entry[] {
    const { entries } = this.parts;
    return [...found].flatMap(([key, stored]) => {
      if (stored === undefined) return [];
      const entry = v.is(ENTRY, stored) ? stored : null;
      // Two sets of answers are joined, even where this tab wrote both.
      const isKnown =
        entry &&
        (isSame(entry, entries.get(key)) ||
          (entry.tab === entries.tab && partOf(key) !== 'answers' && !!entries.get(key)));
      const fresh = isKnown ? [] : this.take(key, stored, () => readEntry(stored, VERSION));
      // Now that it is set aside, it is written over.
      if (!fresh) entries.change(key, entries.get(key)?.value ?? null, (entry?.time ?? 0) + 1);
      else if (entry) entries.confirm(entry);
      return fresh ?? [];
    });
  }

  /** Takes in the entries that `read` makes of something that was found. Null if it throws an `InputError`. */
  take(where: string, found: unknown, read: () => Entry[]): Entry[] | null {
    const { entries, tryGame, foundNewer } = this.parts;
    const outcome = attempt(() => {
      const all = read();
      for (const { key, value } of all) if (key === GAME_KEY && value) tryGame(value as SavedGame);
      return all;
    });
    if (outcome.ok) {
      for (const entry of outcome.value) entries.take(entry);
      return outcome.value;
    }
    if (outcome.problem.code === 'newer-version') foundNewer();
    else this.#setAside(where, typeof found === 'string' ? found : JSON.stringify(found));
    return null;
  }

  #setAside(where: string, text: string): void {
    const key = keyOf('damaged', { where, text });
    // A damaged key stays in localStorage, so it is met again on every load.
    if (this.parts.entries.get(key)) return;
    this.parts.entries.change(key, { where, text });
    this.damagedParts.value = [...new Set([...this.damagedParts.value, partAt(where)])];
  }
}

function isSame(entry: Entry, other: Entry | undefined): boolean {
  return entry.time === other?.time && entry.tab === other.tab;
}

function partAt(where: string): StoredPart {
  if (/^((war:)?result|answers|players|links|transfers|forgotten)/.test(where)) return 'records';
  return /^(war:)?settings/.test(where) ? 'settings' : 'game';
}
