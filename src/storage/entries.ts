// The rule that all saving follows. Each thing that is stored is an entry under a key. Where two
// entries have one key, the later is kept, whether they meet in a tab, in the database or in a note.
// So entries may arrive late, twice or in any order, and every tab ends with the same.
import { signal, type Signal } from '@preact/signals-core';
import type { Entry } from './current.ts';
import { keyOf, partOf, type Lists } from './keys.ts';

export function isLater(entry: Entry, other: Entry | undefined): boolean {
  if (!other) return true;
  return entry.time === other.time ? entry.tab > other.tab : entry.time > other.time;
}

/** The entries whose keys start alike, and a signal that counts their changes. */
interface Part {
  readonly entries: Map<string, Entry>;
  readonly changes: Signal<number>;
}

/** One tab's copy of the entries, and which of them the database lacks. */
export class Entries {
  readonly #parts = new Map<string, Part>();
  readonly #unsaved = new Set<string>();

  constructor(
    readonly tab: string,
    readonly now: () => number,
  ) {}

  get unsaved(): Entry[] {
    return [...this.#unsaved].flatMap((key) => this.get(key) ?? []);
  }

  /** The keys that the database should have. */
  get saved(): string[] {
    return [...this.#parts.values()]
      .flatMap(({ entries }) => [...entries.keys()])
      .filter((key) => !this.#unsaved.has(key));
  }

  get(key: string): Entry | undefined {
    return this.#part(partOf(key)).entries.get(key);
  }

  /** The items of one list. A computed signal that reads them is updated when any changes. */
  list<Name extends keyof Lists>(name: Name): Lists[Name][] {
    const { entries, changes } = this.#part(name);
    if (changes.value === 0) return [];
    return [...entries.values()].flatMap(({ value }) => (value ?? []) as Lists[Name]);
  }

  /** The item that is held under the same key as this one. */
  find<Name extends keyof Lists>(name: Name, item: Lists[Name]): Lists[Name] | undefined {
    return (this.get(keyOf(name, item))?.value ?? undefined) as Lists[Name] | undefined;
  }

  put<Name extends keyof Lists>(name: Name, item: Lists[Name]): void {
    this.change(keyOf(name, item), item);
  }

  remove<Name extends keyof Lists>(name: Name, item: Lists[Name]): void {
    this.change(keyOf(name, item), null);
  }

  /** A change is always later than what it changes, even if the clock was put back. */
  timeFor(key: string, time = this.now()): number {
    return Math.max(time, (this.get(key)?.time ?? 0) + 1);
  }

  /** Null removes. */
  change(key: string, value: unknown, time?: number): void {
    this.take({ key, value, time: this.timeFor(key, time), tab: this.tab });
  }

  take(entry: Entry): void {
    const { entries, changes } = this.#part(partOf(entry.key));
    if (!isLater(entry, entries.get(entry.key))) return;
    entries.set(entry.key, entry);
    this.#unsaved.add(entry.key);
    changes.value = changes.peek() + 1;
  }

  /** Notes that the database has this entry, or a later one. */
  confirm(stored: Entry): void {
    const held = this.get(stored.key);
    if (held && !isLater(held, stored)) this.#unsaved.delete(stored.key);
  }

  markUnsaved(key: string): void {
    this.#unsaved.add(key);
  }

  /** Lets go of an entry that the database no longer has. Unlike a removal, this leaves no trace. */
  drop(key: string): void {
    const { entries, changes } = this.#part(partOf(key));
    entries.delete(key);
    changes.value = changes.peek() + 1;
  }

  #part(name: string): Part {
    const part = this.#parts.get(name) ?? { entries: new Map<string, Entry>(), changes: signal(0) };
    this.#parts.set(name, part);
    return part;
  }
}
