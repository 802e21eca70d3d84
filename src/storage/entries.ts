// The rule that all saving follows. Each thing that is stored is an entry under a key. Where two
// entries have one key, the later is kept, whether they meet in a tab, in the database or in a note.
// So entries may arrive late, twice or in any order, and every tab ends with the same.
import type { Entry } from './current.ts';

export function isLater(entry: Entry, other: Entry | undefined): boolean {
  if (!other) return true;
  return entry.time === other.time ? entry.tab > other.tab : entry.time > other.time;
}

/** One tab's copy of the entries, and which of them the database lacks. */
export class Entries {
  readonly #held = new Map<string, Entry>();
  readonly #unsaved = new Set<string>();

  constructor(
    readonly tab: string,
    private readonly now: () => number,
  ) {}

  get unsaved(): Entry[] {
    return [...this.#unsaved].flatMap((key) => this.#held.get(key) ?? []);
  }

  get(key: string): Entry | undefined {
    return this.#held.get(key);
  }

  /** Those whose keys start like this, but for any that were removed. */
  under(start: string): Entry[] {
    return [...this.#held.values()].filter(
      ({ key, value }) => key.startsWith(start) && value !== null,
    );
  }

  /** A change is always later than what it changes, even if the clock was put back. */
  timeFor(key: string, time = this.now()): number {
    return Math.max(time, (this.#held.get(key)?.time ?? 0) + 1);
  }

  /** Null removes. */
  change(key: string, value: unknown, time?: number): void {
    this.take({ key, value, time: this.timeFor(key, time), tab: this.tab });
  }

  take(entry: Entry): void {
    if (!isLater(entry, this.#held.get(entry.key))) return;
    this.#held.set(entry.key, entry);
    this.#unsaved.add(entry.key);
  }

  /** The database has this entry, or a later one. */
  confirm(stored: Entry): void {
    const held = this.#held.get(stored.key);
    if (held && !isLater(held, stored)) this.#unsaved.delete(stored.key);
  }

  /** For when the database may have been emptied. */
  markAllDirty(): void {
    for (const key of this.#held.keys()) this.#unsaved.add(key);
  }
}
