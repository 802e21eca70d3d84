// Adds export files to what is stored. The same files give the same data, in any order and any number of times.
import { groupBy } from '../formats/group-by.ts';
import { smallerId, type Answers } from './answers.ts';
import { withoutHere } from './backup.ts';
import type { AnswerSet, ExportFile, PlayerLink, SavedPlayer, SavedResult } from './current.ts';
import { linkedGroups, type Directory, type Person } from './directory.ts';
import type { Entries } from './entries.ts';
import { isNamedIn } from './forget.ts';
import { keyOf, keyOfEarlyResult, keyOfFinalResult, type Lists } from './keys.ts';
import type { Players } from './players.ts';
import type { Results } from './results.ts';

export interface ImportParts {
  readonly entries: Entries;
  readonly players: Players;
  readonly results: Results;
  readonly answers: Answers;
}

export interface ImportReport {
  readonly added: { readonly players: number; readonly results: number; readonly answers: number };
  /** What was forgotten or cleared here. */
  readonly leftOut: { readonly players: number; readonly results: number };
}

/** With `restore`, it also brings back what was forgotten or cleared. */
export function importFiles(
  files: readonly ExportFile[],
  parts: ImportParts,
  restore = false,
): ImportReport {
  const { entries, players, results } = parts;
  const all = <Part extends keyof Lists & keyof ExportFile>(part: Part): Lists[Part][] =>
    files.flatMap((file) => file[part] as Lists[Part][]);
  const [knownBefore, resultsBefore] = [players.directory.peek(), results.saved.peek().length];

  for (const transfer of all('transfers')) addChoice(entries, 'transfers', transfer);
  const links = [...all('links'), ...sameSeatLinks(all('results'), all('answers'), parts)];
  const groupOf = linkedGroups(links.filter(({ same }) => same).map(({ ids }) => ids));
  const people = groupBy(all('players'), ({ id }) => groupOf(id));
  markForgotten(people, groupOf, entries, restore);

  const directory = players.directory.peek();
  const gone = stayingForgotten(people, all('results'), all('answers'), directory);
  for (const [group, records] of people)
    if (!gone.has(group)) for (const record of records) addChoice(entries, 'players', record);
  for (const link of links)
    if (link.ids.every((id) => entries.get(`players/${id}`)?.value))
      addChoice(entries, 'links', link);

  const cleared = all('results').filter((result) => !addResult(result, entries, restore));
  const answers = all('answers').reduce(
    (count, set) => count + addAnswers(set, directory, parts, restore),
    0,
  );
  const forgotten = [...people.values()].filter((records) =>
    records.some(({ id }) => directory.isForgotten(id, 0)),
  );
  for (const damaged of all('damaged')) {
    const namesForgotten = forgotten.flat().some((record) => isNamedIn(damaged.text, record));
    if (!namesForgotten && !entries.get(keyOf('damaged', damaged))) entries.put('damaged', damaged);
  }

  const isNew = ({ records }: Person): boolean => !records.some(({ id }) => knownBefore.withId(id));
  return {
    added: {
      players: players.directory.peek().people.filter(isNew).length,
      results: results.saved.peek().length - resultsBefore,
      answers,
    },
    leftOut: { players: forgotten.length, results: new Set(cleared.map(({ id }) => id)).size },
  };
}

/** What was chosen on this device wins. Otherwise the later choice does. */
function addChoice<Part extends 'players' | 'links' | 'transfers'>(
  entries: Entries,
  part: Part,
  item: Lists[Part],
): void {
  const [held, choice] = [entries.find(part, item), withoutHere(item)];
  if (!held || (!held.here && comesAfter(choice, held))) entries.put(part, choice);
}

/** By time. Equal times go by content, so that the order of the files cannot matter. */
function comesAfter(one: { time: number }, other: { time: number }): boolean {
  return one.time === other.time
    ? JSON.stringify(one) > JSON.stringify(other)
    : one.time > other.time;
}

/** Two ids that hold the same seat of the same game are one person. Older files give a person varying ids. */
function sameSeatLinks(
  results: readonly SavedResult[],
  sets: readonly AnswerSet[],
  parts: ImportParts,
): PlayerLink[] {
  const holders = new Map<string, string>();
  const links = new Map<string, PlayerLink>();
  function note(game: string, seat: number, id: string | null | undefined): void {
    // A seat that was given to another player may be stored under either id.
    if (!id || parts.entries.get(`transfers/${game}/${seat}`)) return;
    const first = holders.get(`${game}/${seat}`) ?? id;
    holders.set(`${game}/${seat}`, first);
    const ids = [first, id].sort() as [string, string];
    if (first !== id) links.set(ids.join(), { ids, same: true, time: 0 });
  }
  for (const result of results)
    for (const each of [parts.results.of(result.id), result])
      each?.players.forEach(({ player }, seat) => note(result.id, seat, player));
  for (const set of sets)
    for (const each of [parts.entries.find('answers', set), set])
      note(set.game, set.seat, each?.player);
  return [...links.values()];
}

/** A forgotten person is forgotten under every id that the files link to them, unless they are being restored. */
function markForgotten(
  people: ReadonlyMap<string, SavedPlayer[]>,
  groupOf: (id: string) => string,
  entries: Entries,
  restore: boolean,
): void {
  for (const marker of entries.list('forgotten')) {
    const records = people.get(groupOf(marker.id)) ?? [];
    if (restore && records.length > 0) entries.remove('forgotten', marker);
    if (restore) continue;
    for (const { id } of records) {
      const isOtherwiseKnown =
        entries.get(`players/${id}`)?.value ?? entries.find('forgotten', { ...marker, id });
      if (!isOtherwiseKnown) entries.put('forgotten', { ...marker, id });
    }
  }
}

/** The people who were forgotten here, and have played nothing since. */
function stayingForgotten(
  people: ReadonlyMap<string, SavedPlayer[]>,
  results: readonly SavedResult[],
  sets: readonly AnswerSet[],
  directory: Directory,
): Set<string> {
  const playedSince = new Set<string | null>();
  function note(game: string, seat: number, stored: string | null, time: number): void {
    const id = directory.ownerOf(game, seat, stored);
    if (!directory.isForgotten(id, time)) playedSince.add(id);
  }
  for (const { id, players, time } of results)
    players.forEach(({ player }, seat) => note(id, seat, player, time));
  for (const { game, seat, player, answers } of sets)
    note(game, seat, player, answers.at(-1)?.time ?? 0);
  const gone = [...people].filter(
    ([, records]) =>
      records.some(({ id }) => directory.isForgotten(id, 0)) &&
      !records.some(({ id }) => playedSince.has(id)),
  );
  return new Set(gone.map(([group]) => group));
}

/** Returns false if it was left out because the records were cleared. */
function addResult(result: SavedResult, entries: Entries, restore: boolean): boolean {
  const wasRemoved = (key: string): boolean => {
    const entry = entries.get(key);
    return entry?.value === null && entry.time >= result.time;
  };
  const isCleared = wasRemoved(keyOfFinalResult(result.id));
  const held = entries.find('results', result);
  if (isCleared && !restore && !held) return false;
  // A stop that was withdrawn here stays withdrawn.
  if (!isCleared && wasRemoved(keyOf('results', result))) return true;

  const merged = held ? mergeResults(held, result) : result;
  if (JSON.stringify(merged) !== JSON.stringify(held)) entries.put('results', merged);
  return true;
}

/** Of two stops the later counts, and of two real ends the first. A seat keeps its player if either names one, and the most stars stand. */
function mergeResults(one: SavedResult, other: SavedResult): SavedResult {
  const order =
    one.time - other.time || one.turns - other.turns || one.result.localeCompare(other.result);
  const isEarly = keyOf('results', one) === keyOfEarlyResult(one.id);
  const [kept, dropped] = order === 0 || order > 0 === isEarly ? [one, other] : [other, one];
  const players = kept.players.map((seat, place) => {
    const rival = dropped.players[place];
    return rival && smallerId(seat.player, rival.player) !== seat.player ? rival : seat;
  });
  const stars = Math.max(one.stars ?? 0, other.stars ?? 0);
  return { ...kept, players, ...(stars > 0 && { stars }) };
}

/** Returns how many were new. */
function addAnswers(
  set: AnswerSet,
  directory: Directory,
  { entries, answers }: ImportParts,
  restore: boolean,
): number {
  const owner = directory.ownerOf(set.game, set.seat, set.player);
  const entry = entries.get(keyOf('answers', set));
  // Version 3 forgot answers without their player, and left only this.
  const removedAt = entry?.value === null && !restore ? entry.time : -1;
  const kept = set.answers.filter(
    ({ time }) => time > removedAt && !directory.isForgotten(owner, time),
  );
  return kept.length > 0 ? answers.merge({ ...set, answers: kept }) : 0;
}
