// The IndexedDB database. It keeps the later of two entries, and hands back what it finds, unchecked.
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { ENTRY, VERSION, type Entry } from './current.ts';
import { isLater } from './entries.ts';
import { STORE, upgrade } from './upgrade.ts';

/** What was under some keys. */
export type Found = ReadonlyMap<string, unknown>;

/** Some keys, or a page of the children's answers, or all else. There may be so many answers that the page does not wait for them. */
export type Wanted = readonly string[] | { readonly answersAfter: string } | 'the rest';

/** Few enough to check between two frames. */
export const PAGE_SIZE = 250;

export class Database {
  #connection: Promise<IDBPDatabase> | null = null;

  constructor(private readonly name: string) {}

  /** False once the browser has closed it, as it does when it clears the site's data. */
  get isOpen(): boolean {
    return this.#connection !== null;
  }

  async read(wanted: Wanted): Promise<Found> {
    const { store, done } = (await this.#open()).transaction(STORE);
    const inRange = (range: IDBKeyRange, count?: number): Promise<[IDBValidKey[], unknown[]]> =>
      Promise.all([store.getAllKeys(range, count), store.getAll(range, count)]);
    // The answers' keys come first in the alphabet.
    const reading =
      wanted === 'the rest'
        ? inRange(IDBKeyRange.lowerBound('b'))
        : 'answersAfter' in wanted
          ? inRange(IDBKeyRange.bound(wanted.answersAfter, 'b', true, true), PAGE_SIZE)
          : Promise.all(wanted.map((key) => store.get(key))).then((all) => [wanted, all] as const);
    const [[keys, values]] = await Promise.all([reading, done]);
    return new Map(keys.map((key, place) => [key as string, values[place]]));
  }

  /** Writes all of the entries or none. Returns what was under their keys before. */
  async write(entries: readonly Entry[]): Promise<Found> {
    const transaction = (await this.#open()).transaction(STORE, 'readwrite');
    const { store } = transaction;
    const found = new Map<string, unknown>();
    const keepLater = async (entry: Entry): Promise<void> => {
      const stored: unknown = await store.get(entry.key);
      found.set(entry.key, stored);
      if (!v.is(ENTRY, stored) || isLater(entry, stored)) await store.put(entry, entry.key);
    };
    await allOrNothing(transaction, Promise.all(entries.map(keepLater)));
    return found;
  }

  /** The next read or write opens it anew. */
  close(): void {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }

  async #open(): Promise<IDBPDatabase> {
    this.#connection ??= openDB(this.name, VERSION, {
      upgrade(database, version, _, transaction) {
        // If this fails, so does the opening, and that is reported.
        allOrNothing(transaction, upgrade(database, version, transaction)).catch(() => {});
      },
      // A newer page cannot upgrade the database while this one holds it open.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return this.#connection;
  }
}

/** A request that fails aborts its transaction by itself, but code that throws does not. */
async function allOrNothing(
  transaction: Pick<IDBPTransaction, 'done' | 'error' | 'abort'>,
  work: Promise<unknown>,
): Promise<void> {
  try {
    await Promise.all([work, transaction.done]);
  } catch (error) {
    const cause: unknown = transaction.error ?? error;
    if (!transaction.error && (error as Error).name !== 'AbortError') transaction.abort();
    throw cause;
  }
}
