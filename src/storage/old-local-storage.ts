// Reads what versions 1 and 2 left in localStorage.
import * as v from 'valibot';
import { check, parseJson, versionOf } from './checks.ts';
import { ENTRY, type Entry, type SavedPlayer } from './current.ts';
import { GAME_KEY, keyOfEarlyResult, keyOfFinalResult, readSave } from './keys.ts';
import { OLD_TIMES } from './upgrade.ts';
import * as v1 from './version-1.ts';
import * as v2 from './version-2.ts';

export function readVersion1(
  key: string,
  texts: ReadonlyMap<string, string>,
  known: readonly SavedPlayer[] = [],
): Entry[] {
  const written = { time: OLD_TIMES.passedOver, tab: '' };
  const [, part = ''] = key.split(':');
  const text = texts.get(key) ?? '';
  if (part === 'damaged') return readSave({ damaged: [{ where: key, text }] }, 2, written);
  if (!['game', 'settings', 'result'].includes(part)) return [];

  const data = parseJson(text);
  versionOf(data, 1);
  if (part !== 'result') return readSave({ [part]: data }, 1, written, known);
  // Only the game can say whether its own result was a stop.
  const game = parseJson(texts.get('war:game') ?? '');
  const isOwn = v.is(v1.GAME, game) && key === `war:result:${game.id}`;
  const entries = readSave({ results: [data], game: isOwn ? game : null }, 1, written, known);
  return entries.filter((entry) => entry.key !== GAME_KEY);
}

/** A note of version 2 names the stamps of the games that it follows. Over any other, play has gone on without it. */
export function readVersion2Note(
  note: unknown,
  stored: unknown,
  known: readonly SavedPlayer[] = [],
): Entry[] {
  const { game, settings, results, damaged } = check(v2.CHANGES, note);
  const follows = game?.follows.includes(v.is(ENTRY, stored) ? stored.tab : null) ?? true;
  const written = { time: follows ? OLD_TIMES.inNote : OLD_TIMES.passedOver, tab: '' };
  const finished = results.flatMap(([, change]) => (typeof change === 'string' ? [] : change));
  const removal = (key: string): Entry => ({ key, value: null, ...written });
  return [
    ...readSave({ game: game?.saved, settings, damaged, results: finished }, 2, written, known),
    ...results.flatMap(([id, change]) => {
      if (change === 'withdrawn') return removal(keyOfEarlyResult(id));
      return change === 'cleared' ? [keyOfEarlyResult(id), keyOfFinalResult(id)].map(removal) : [];
    }),
  ];
}
