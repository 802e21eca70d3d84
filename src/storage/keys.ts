// Between a save and its entries. A key starts with the part of the save that its value is in.
import fnv1a from '@sindresorhus/fnv1a';
import { check } from './checks.ts';
import { ENTRY, SAVE, type Entry, type Save, type SavedPlayer } from './current.ts';
import { migrate } from './migrations.ts';

export const GAME_KEY = 'game';
export const DEVICE_KEY = 'device';

export const keyOfSetting = (name: string): string => `settings/${name}`;
export const keyOfFinalResult = (id: string): string => `results/${id}`;

/** A stop or an endless deal has a key of its own, so that it can never replace a real end. */
export const keyOfEarlyResult = (id: string): string => `results/${id}/early`;

/** The parts of a save that are lists, and the type of an item of each. */
export type Lists = {
  [Part in Exclude<keyof Save, 'game' | 'settings' | 'device'>]: NonNullable<Save[Part]>[number];
};

/** No key holds a name, since the key of a removed entry stays. */
const KEYS: { [Part in keyof Lists]: (item: Lists[Part]) => string } = {
  players: ({ id }) => `players/${id}`,
  links: ({ ids }) => `links/${ids.toSorted().join('/')}`,
  transfers: ({ game, seat }) => `transfers/${game}/${seat}`,
  forgotten: ({ id }) => `forgotten/${id}`,
  results: ({ id, stopped, result }) =>
    stopped || result === 'endless' ? keyOfEarlyResult(id) : keyOfFinalResult(id),
  answers: ({ game, seat }) => `answers/${game}/${seat}`,
  damaged: ({ where, text }) => `damaged/${fnv1a(`${where} ${text}`, { size: 64 }).toString(36)}`,
};

export function keyOf<Part extends keyof Lists>(part: Part, item: Lists[Part]): string {
  return KEYS[part](item);
}

export function partOf(key: string): string {
  return key.replace(/\/.*/s, '');
}

/** Any part of a save, of any version, as today's entries. `known` is as for `migrate`. */
export function readSave(
  save: unknown,
  version: number,
  { time, tab }: Pick<Entry, 'time' | 'tab'>,
  known: readonly SavedPlayer[] = [],
): Entry[] {
  const { game, device, settings = {}, ...lists } = check(SAVE, migrate(save, version, known));
  const entry = (key: string, value: unknown): Entry => ({ key, value, time, tab });
  return [
    ...(Object.keys(lists) as (keyof Lists)[]).flatMap(
      (part) => lists[part]?.map((item) => entry(keyOf(part, item), item)) ?? [],
    ),
    ...Object.entries(settings).map(([name, value]) => entry(keyOfSetting(name), value)),
    ...(game ? [entry(GAME_KEY, game)] : []),
    ...(device ? [entry(DEVICE_KEY, device)] : []),
  ];
}

/** An entry of any version, as today's entries. */
export function readEntry(
  found: unknown,
  version: number,
  known: readonly SavedPlayer[] = [],
): Entry[] {
  const entry = check(ENTRY, found);
  return entry.value === null ? [entry] : readSave(saveOf(entry), version, entry, known);
}

/** The part of a save that an entry holds. */
export function saveOf({ key, value }: Entry): object {
  const [part = '', name] = key.split('/');
  if (name === undefined) return { [part]: value };
  return { [part]: part === 'settings' ? { [name]: value } : [value] };
}
