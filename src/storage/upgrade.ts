// Brings the database to today's version, within the one transaction that the browser allows for it.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { attempt } from '../formats/input-error.ts';
import type { Entry } from './current.ts';
import { readEntry } from './keys.ts';

export const STORE = 'entries';

/** Versions 1 and 2 kept no times. These put what they left in order, before anything new. */
export const OLD_TIMES = { passedOver: 0, inDatabase: 1, inNote: 2 };

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

export async function upgrade(
  database: IDBPDatabase,
  version: number,
  transaction: Upgrade,
): Promise<void> {
  const has = (name: string): boolean => database.objectStoreNames.contains(name);
  if (!has(STORE)) database.createObjectStore(STORE);
  const store = transaction.objectStore(STORE);
  const old = has('state')
    ? await takeVersion2(database, transaction)
    : ((await store.getAll()) as Entry[]);

  const migrated = old.flatMap((entry) => {
    // The first database was version 2's. What is damaged stays as it is, to be set aside.
    const read = attempt(() => readEntry(entry, Math.max(version, 2)));
    return read.ok ? read.value : entry;
  });
  await Promise.all([store.clear(), ...migrated.map((entry) => store.put(entry, entry.key))]);
}

/** Version 2 had three stores. Its stamp stands in for the tab, so that its notes can be placed. */
async function takeVersion2(database: IDBPDatabase, transaction: Upgrade): Promise<Entry[]> {
  const state = transaction.objectStore('state');
  const stamp: unknown = await state.get('stamp');
  const written = { time: OLD_TIMES.inDatabase, tab: typeof stamp === 'string' ? stamp : '' };
  const entries: Entry[] = [];
  for (const key of ['game', 'settings']) {
    const value: unknown = await state.get(key);
    if (value !== undefined) entries.push({ key, value, ...written });
  }
  for (const name of ['results', 'damaged']) {
    const values: unknown[] = await transaction.objectStore(name).getAll();
    values.forEach((value, place) => entries.push({ key: `${name}/${place}`, value, ...written }));
  }
  for (const name of ['state', 'results', 'damaged']) database.deleteObjectStore(name);
  return entries;
}
