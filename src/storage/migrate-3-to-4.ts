// Version 3 knew people only by name. Each name becomes a player, and everything else points at its id.
import fnv1a from '@sindresorhus/fnv1a';
import * as v from 'valibot';
import { groupBy } from '../formats/group-by.ts';
import { cleanName, disambiguate, nameKey } from '../formats/names.ts';
import { check } from './checks.ts';
import * as v3 from './version-3.ts';
import type { Save, SavedGame, SavedPlayer, SavedSeat } from './version-4.ts';

type OldSeats = v3.SavedResult['players'];

/** `known` are the players that this device already has. A name among them keeps its id. */
export function migrate3To4(data: unknown, known: readonly SavedPlayer[]): Save {
  const old = check(v3.SAVE, data);
  const byName = new Map(known.map((player) => [nameKey(player.name), player]));
  const players = playersIn([old]).flatMap((player) => {
    const held = byName.get(nameKey(player.name));
    if (!held) byName.set(nameKey(player.name), player);
    const hasNewAnimal = held && old.settings?.regulars && held.animal !== player.animal;
    return held ? (hasNewAnimal ? { ...held, animal: player.animal } : []) : player;
  });

  const idOf = (name: string): string | null =>
    byName.get(nameKey(cleanName(name) ?? ''))?.id ?? null;
  const seats = (seats: OldSeats): SavedSeat[] =>
    namesIn(seats).map((name, seat) => {
      const { computer = false, animal, level } = seats[seat] ?? {};
      return {
        player: name && idOf(name),
        computer,
        ...(!name && animal && { animal }),
        ...(level && { level }),
      };
    });
  const withSeats = <T extends { players: OldSeats }>(
    each: T,
  ): Omit<T, 'players'> & Pick<SavedGame, 'players'> => ({ ...each, players: seats(each.players) });

  return {
    settings: old.settings && v.parse(v.omit(v.partial(v3.SETTINGS), ['regulars']), old.settings),
    game: old.game && { ...withSeats(old.game), earlier: old.game.earlier.map(withSeats) },
    players,
    links: [],
    transfers: [],
    results: old.results?.map((result) => ({ ...withSeats(result), ...starFor(result) })),
    answers: old.answers
      ?.filter(({ answers }) => answers.length > 0)
      .map(({ id, seat, name, time, answers }) => ({
        game: id,
        seat,
        player: idOf(name),
        answers: answers.map((answer) => ({ ...answer, time })),
      })),
    damaged: old.damaged,
  };
}

/** A named player's win over a rival is worth one star. Version 3 did not record enough for more. */
function starFor({ players, result, stopped }: v3.SavedResult): { stars?: 1 } {
  const [winner, loser] = result === 'p1' ? players : players.toReversed();
  const isWin = ['p1', 'p2'].includes(result) && players.length === 2 && !stopped;
  return isWin && winner?.name && loser?.level ? { stars: 1 } : {};
}

/** One time that a name was used. */
interface Use {
  readonly name: string;
  readonly animal?: SavedPlayer['animal'];
  readonly game?: string;
  readonly time?: number;
}

/**
 * A player for each name in some parts of one save. The id comes from the name and their smallest game
 * id, so a device and its old export files agree on it, and another device's namesake gets another.
 */
export function playersIn(parts: readonly v3.Save[]): SavedPlayer[] {
  const regulars: Use[] = parts.flatMap(({ settings }) => settings?.regulars ?? []);
  const inGames = parts.flatMap(usesIn).sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  const byName = groupBy(
    [...regulars, ...inGames].filter(({ name }) => cleanName(name)),
    ({ name }) => nameKey(cleanName(name) ?? ''),
  );
  const smallestGame = (uses: readonly Use[]): string | undefined =>
    uses.flatMap(({ game }) => game ?? []).sort()[0];

  return [...byName].map(([key, uses]) => {
    const times = uses.flatMap(({ time }) => time ?? []);
    // The regulars had the last word on an animal, even if that was none.
    const asRegular = uses.filter(({ game }) => game === undefined);
    const animal = (asRegular.length > 0 ? asRegular : uses).find((use) => use.animal)?.animal;
    return {
      id: fnv1a(`${key} ${smallestGame(uses) ?? smallestGame(inGames) ?? ''}`, {
        size: 64,
      }).toString(36),
      name: cleanName(uses[0]?.name ?? '') ?? '',
      ...(animal && { animal }),
      created: times.at(-1) ?? 0,
      time: times[0] ?? 0,
      here: true,
    };
  });
}

function usesIn({ game, results = [], answers = [] }: v3.Save): Use[] {
  const seated = (game: string, seats: OldSeats, time?: number): Use[] =>
    namesIn(seats).flatMap((name, seat) =>
      name ? { name, animal: seats[seat]?.animal, game, time } : [],
    );
  return [
    ...(game ? seated(game.id, game.players) : []),
    ...results.flatMap(({ id, players, time }) => seated(id, players, time)),
    ...answers.map(({ id, name, time }) => ({ name, game: id, time })),
  ];
}

/** Version 3 kept two Sams at one table as "Sam 1" and "Sam 2". Null for a seat with no name. */
export function namesIn(seats: OldSeats): (string | null)[] {
  const typed = seats.map(({ name, computer }) => (computer ? null : cleanName(name ?? '')));
  const distinct = disambiguate(typed.map((name) => name ?? '?'));
  return typed.map((name, seat) => name && (distinct[seat] ?? name));
}
