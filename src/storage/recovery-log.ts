// What is waiting in localStorage: version 1's keys, and the recovery notes of pages that closed in mid-save.
import { check, parseJson, versionOf } from './checks.ts';
import { NOTE, VERSION, type Entry, type SavedPlayer } from './current.ts';
import type { Found } from './database.ts';
import { GAME_KEY, partOf, readEntry } from './keys.ts';
import { readVersion1, readVersion2Note } from './old-local-storage.ts';

/** Chromium shares one storage among all local files. */
const PREFIX = 'war:';
const NOTES = `${PREFIX}unsaved:`;
const NOTE_START = `{"version":${VERSION},`;

/** Called with a key, its text, and a function that reads that. Returns whether it could be read. */
export type Reader = (
  key: string,
  text: string,
  read: (known: readonly SavedPlayer[]) => Entry[],
) => boolean;

export class RecoveryLog {
  /** The keys that have been taken in, with what they held. */
  readonly #taken = new Map<string, string>();

  constructor(
    /** Where storage is blocked, even this throws. */
    private readonly open: () => Storage,
    /** Keeps this tab's note apart from those of others. */
    private readonly tab: string,
  ) {}

  /** Hands everything there to the reader. `stored` is all that the database is known to have. */
  take(stored: Found, reader: Reader): void {
    const texts = new Map(this.#use(textsIn));
    this.#taken.clear();
    for (const [key, text] of texts) {
      const isRead = reader(key, text, (known) =>
        key.startsWith(NOTES) ? readNote(text, stored, known) : readVersion1(key, texts, known),
      );
      if (isRead && !key.startsWith(`${PREFIX}damaged:`)) this.#taken.set(key, text);
    }
  }

  /** A closing page cannot wait for the database, but this is written at once. */
  saveForRecovery(entries: readonly Entry[]): void {
    const [key, text] = [NOTES + this.tab, JSON.stringify({ version: VERSION, entries })];
    this.#use((storage) => {
      storage.setItem(key, text);
      // The new note holds whatever of the earlier ones is still unsaved.
      this.#taken.delete(key);
      this.remove((taken) => taken.startsWith(NOTE_START));
      this.#taken.set(key, text);
    });
  }

  /** Removes the keys that were taken in, once the database has their contents. A key that was written again stays. */
  remove(isSafe: (text: string) => boolean = () => true): void {
    for (const [key, text] of this.#taken) {
      if (!isSafe(text)) continue;
      this.#taken.delete(key);
      this.#use((storage) => storage.getItem(key) === text && storage.removeItem(key));
    }
  }

  /** Removes old keys that could not be read, if their text passes a test. */
  removeUnread(test: (text: string) => boolean): void {
    for (const [key, text] of this.#use(textsIn) ?? [])
      if (!this.#taken.has(key) && test(text)) this.#use((storage) => storage.removeItem(key));
  }

  /** The database is what matters, so errors from a localStorage that is blocked or full are ignored. */
  #use<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.open());
    } catch {
      return undefined;
    }
  }
}

function textsIn(storage: Storage): [key: string, text: string][] {
  const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => [key, storage.getItem(key) ?? '']);
}

function readNote(text: string, stored: Found, known: readonly SavedPlayer[]): Entry[] {
  const note = parseJson(text);
  const version = versionOf(note, VERSION);
  if (version < 3) return readVersion2Note(note, stored.get(GAME_KEY), known);
  const players = [...known];
  return check(NOTE, note).entries.flatMap((entry) => {
    const read = readEntry(entry, version, players);
    // A name that is new in one entry must have the same id in the next.
    for (const { key, value } of read)
      if (value && partOf(key) === 'players') players.push(value as SavedPlayer);
    return read;
  });
}
