// Brings the database to today's version, within the one transaction that the browser allows for it.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { attempt } from '../formats/input-error.ts';
import { check } from './checks.ts';
import { VERSION, type Entry, type SavedPlayer } from './current.ts';
import { readEntry, readSave, saveOf } from './keys.ts';
import { playersIn } from './migrate-3-to-4.ts';
import { migrate } from './migrations.ts';
import * as v3 from './version-3.ts';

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

  // The first database was version 2's.
  const migrated = migrateEntries(old, Math.max(version, 2));
  await Promise.all([store.clear(), ...migrated.map((entry) => store.put(entry, entry.key))]);
}

/** What is damaged stays as it is, to be set aside. */
function migrateEntries(entries: readonly Entry[], version: number): Entry[] {
  const players = version < 4 ? oldPlayersIn(entries, version) : [];
  const migrated = entries.flatMap((entry) => {
    const read = attempt(() => readEntry(entry, version, players));
    return read.ok ? read.value : entry;
  });
  return [...readSave({ players }, VERSION, { time: OLD_TIMES.inDatabase, tab: '' }), ...migrated];
}

/** A player's id depends on all their games, so the players are found before any entry is migrated. */
function oldPlayersIn(entries: readonly Entry[], version: number): SavedPlayer[] {
  const parts = entries.flatMap((entry) => {
    const read = attempt(() =>
      check(v3.SAVE, migrate(saveOf(check(v3.ENTRY, entry)), version, [], 3)),
    );
    return read.ok ? read.value : [];
  });
  return playersIn(parts);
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
