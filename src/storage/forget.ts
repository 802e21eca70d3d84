// Removes a person from everything that is stored. Their results stay, for the sake of the others in them.
import { mentions } from '../formats/names.ts';
import type { Player } from '../messages/players.ts';
import type { Answers } from './answers.ts';
import type { SavedGame, SavedSeat } from './current.ts';
import type { Directory, Person } from './directory.ts';
import type { Entries } from './entries.ts';
import type { RecoveryLog } from './recovery-log.ts';
import type { Results } from './results.ts';

export interface ForgetParts {
  readonly entries: Entries;
  readonly results: Results;
  readonly answers: Answers;
  readonly recoveryLog: RecoveryLog;
}

/** Leaves only the person's ids and a time, so that an old file cannot bring them back. */
export function forget(
  person: Person,
  { entries, results, answers, recoveryLog }: ForgetParts,
): void {
  const ids = person.records.map(({ id }) => id);
  const sets = answers.of(person.id);
  const played = results.all.value.filter(({ players }) =>
    players.some(({ id }) => ids.includes(id ?? '')),
  );
  // Another device's clock may be ahead of this one's.
  const time = [...played, ...sets.flatMap((set) => set.answers)].reduce(
    (latest, each) => Math.max(latest, each.time),
    entries.now(),
  );

  for (const set of sets) entries.remove('answers', set);
  for (const link of entries.list('links'))
    if (link.ids.some((id) => ids.includes(id))) entries.remove('links', link);
  for (const record of person.records) {
    entries.remove('players', record);
    entries.put('forgotten', { id: record.id, time });
  }

  const namesThem = (text: string): boolean =>
    person.records.some((record) => isNamedIn(text, record));
  for (const damaged of entries.list('damaged'))
    if (namesThem(damaged.text)) entries.remove('damaged', damaged);
  recoveryLog.removeUnread(namesThem);
}

export function isNamedIn(text: string, { id, name }: Player): boolean {
  return mentions(text, name) || text.includes(`"${id}"`);
}

/** Makes the seats of forgotten players nameless, and takes their own answers out of a saved game. */
export function withoutForgotten(game: SavedGame, directory: Directory): SavedGame {
  const seats = directory.seated(game.id, game.players);
  const isNewlyGone = (seat: number): boolean =>
    !!seats[seat]?.forgotten && !game.players[seat]?.forgotten;
  const others = <T>(byKey: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(byKey).filter(([key]) => !isNewlyGone(Number(key.split('.')[2]))),
    );
  const stripped = <T extends Omit<SavedGame, 'earlier'>>(played: T): T => ({
    ...played,
    players: played.players.map((stored, seat) => (isNewlyGone(seat) ? FORGOTTEN_SEAT : stored)),
    answers: others(played.answers),
    given: others(played.given),
  });
  return { ...stripped(game), earlier: game.earlier.map(stripped) };
}

export const FORGOTTEN_SEAT: SavedSeat = { player: null, computer: false, forgotten: true };
