// When each player has played, and with whom. It helps people to tell two namesakes apart.
import { groupBy } from '../formats/group-by.ts';
import type { Person } from './directory.ts';
import type { Store } from './store.ts';

export interface PlayedGame {
  readonly game: string;
  readonly seat: number;
  /** Which of the player's ids has the seat. */
  readonly id: string;
  readonly time: number;
  /** The names of the other players in it. */
  readonly partners: readonly string[];
}

/** Each player's games, the latest first. An unfinished one counts if it has answers. */
export function activityOf({
  players,
  results,
  answers,
}: Pick<Store, 'players' | 'results' | 'answers'>): Map<Person, PlayedGame[]> {
  const directory = players.directory.value;
  const seats = new Map<string, Omit<PlayedGame, 'partners'> & { person: Person }>();
  function note(game: string, seat: number, id: string | null | undefined, time: number): void {
    const person = id && directory.withId(id);
    if (person) seats.set(`${game}/${seat}`, { game, seat, id, time, person });
  }
  for (const { game, seat, player, answers: given } of [...answers.byPlayer.value.values()].flat())
    note(game, seat, directory.ownerOf(game, seat, player), given[0]?.time ?? 0);
  for (const { id: game, time, players: seated } of results.all.value)
    seated.forEach(({ id }, seat) => note(game, seat, id, time));

  const byGame = groupBy(seats.values(), ({ game }) => game);
  const latestFirst = [...seats.values()].sort((one, other) => other.time - one.time);
  const activity = new Map<Person, PlayedGame[]>(directory.people.map((person) => [person, []]));
  for (const { person, ...played } of latestFirst) {
    const others = byGame.get(played.game)?.filter(({ seat }) => seat !== played.seat) ?? [];
    activity.get(person)?.push({ ...played, partners: others.map((other) => other.person.name) });
  }
  return activity;
}
