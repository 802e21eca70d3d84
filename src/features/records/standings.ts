import { resultKey } from '../../formats/seat-keys.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { namesOf, type Participant } from '../../messages/players.ts';
import { mapSeats, seatsFor, type BySeat, type Seat } from '../../rules/seats.ts';
import type { GameResult } from '../../storage/results.ts';
import { t } from './messages/index.ts';

/** A player in the records, with their most wins in a row and the biggest war that they won. */
export interface PlayerRecord extends Participant {
  readonly name: string;
  readonly best: { run: number; war: number };
  readonly games: { inRow: number; oldWon: number; oldNotWon: number };
}

export interface Rivalry {
  readonly players: readonly Participant[];
  /** By `keysOf`. */
  readonly wins: Map<string, number>;
  games: number;
  biggestWar: number;
}

/** What some results add up to, taken in their order. */
export class Records {
  readonly byPlayer = new Map<string, PlayerRecord>();
  readonly rivalries = new Map<string, Rivalry>();
  /** A first win, war or game beats nothing, and nobody cheers the computer. */
  readonly beaten: { id: string; words: Phrase }[] = [];
  /** In turns, of Classic between two. */
  lengths: { shortest: number; longest: number } | null = null;

  constructor(results: readonly GameResult[]) {
    for (const result of results) {
      const { players, biggestWar } = result;
      const keys = keysOf(players);
      const newRivalry = (): Rivalry => ({ players, wins: new Map(), games: 0, biggestWar });
      const rivalry = kept(this.rivalries, groupOf(keys), newRivalry);
      rivalry.games++;
      rivalry.biggestWar = Math.max(rivalry.biggestWar, biggestWar);
      for (const seat of seatsFor(keys.length)) {
        const key = keys[seat];
        if (result.result === resultKey(seat))
          rivalry.wins.set(key, (rivalry.wins.get(key) ?? 0) + 1);
        if (isSomebody(players, seat)) this.#countFor(key, seat, result);
      }
      if (result.setsRecords) this.#countLength(result);
    }
  }

  /** Each player's wins in just this company. */
  winsOf(players: readonly Participant[]): number[] {
    const keys = keysOf(players);
    return keys.map((key) => this.rivalries.get(groupOf(keys))?.wins.get(key) ?? 0);
  }

  #countFor(key: string, seat: Seat, { id, time, players, result, biggestWon }: GameResult): void {
    const { best, games, computer } = kept(this.byPlayer, key, () => ({
      ...(players[seat] as Participant),
      name: recordNames(players)[seat],
      best: { run: 0, war: 0 },
      games: { inRow: 0, oldWon: 0, oldNotWon: 0 },
    }));
    const reach = (kind: 'run' | 'war', count: number): void => {
      if (count > best[kind] && best[kind] > 0 && !computer)
        this.beaten.push({ id, words: t().records.beaten[kind](seat, count) });
      best[kind] = Math.max(best[kind], count);
    };
    const hasWon = result === resultKey(seat);
    if (time === 0) {
      // Old results come first, and have no order. They hold the run that any order would give.
      games[hasWon ? 'oldWon' : 'oldNotWon']++;
      best.run = Math.ceil(games.oldWon / (games.oldNotWon + 1));
      games.inRow = games.oldNotWon > 0 ? 0 : games.oldWon;
    } else if (result !== 'endless') games.inRow = hasWon ? games.inRow + 1 : 0;
    reach('run', games.inRow);
    reach('war', biggestWon?.[seat] ?? 0);
  }

  #countLength({ id, turns: count }: GameResult): void {
    const { shortest, longest } = this.lengths ?? { shortest: count, longest: count };
    if (count < shortest) this.beaten.push({ id, words: t().records.beaten.shortest(count) });
    if (count > longest) this.beaten.push({ id, words: t().records.beaten.longest(count) });
    this.lengths = { shortest: Math.min(shortest, count), longest: Math.max(longest, count) };
  }
}

/** Somebody with only an animal goes by its name. */
export function recordNames(players: readonly Participant[]): BySeat<string> {
  return namesOf(
    players.map((each) => ({
      ...each,
      name: each.name ?? (each.animal ? t().start.animals[each.animal] : null),
    })),
  );
}

/** Who a seat counts as: a player, a level of the computer, an animal, or else just that seat. */
export function identityOf(
  { name, computer, level, animal, forgotten }: Participant,
  seat = 0,
): string {
  if (computer) return `computer ${level?.id ?? ''}`;
  if (name) return `player ${name}`;
  return animal ? `animal ${animal}` : `${forgotten ? 'forgotten' : 'seat'} ${seat}`;
}

/** Two seats with one identity are numbered. */
function keysOf(players: readonly Participant[]): BySeat<string> {
  const identities = players.map(identityOf);
  return mapSeats(identities, (identity, seat) => {
    const earlier = identities.slice(0, seat).filter((each) => each === identity).length;
    return earlier === 0 ? identity : `${identity}\t${earlier}`;
  });
}

/** A forgotten player has no bests. Nor does a game between two Sams say whose they would be. */
export function isSomebody(players: readonly Participant[], seat: number): boolean {
  const { name, forgotten } = players[seat] as Participant;
  return !forgotten && (!name || players.filter((each) => each.name === name).length === 1);
}

/** The same players are the same group, whichever seats they take. */
function groupOf(keys: readonly string[]): string {
  return keys.toSorted().join('\n');
}

function kept<T>(map: Map<string, T>, key: string, make: () => T): T {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as T;
}
