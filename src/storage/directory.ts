// Works out who is who from the stored players, their links and the forgotten ids.
import { groupBy } from '../formats/group-by.ts';
import { cleanName, nameKey } from '../formats/names.ts';
import type { Level, Participant, Player } from '../messages/players.ts';
import type { PlayerLink, SavedPlayer, SavedSeat } from './current.ts';
import type { Lists } from './keys.ts';
import { namelessSeat } from './saved-game.ts';

/** One person, who may have several ids: one from each device that they played on. */
export interface Person extends Player {
  /** The one whose name and animal are shown is first. */
  readonly records: readonly [SavedPlayer, ...SavedPlayer[]];
}

export class Directory {
  /** Those who were named on this device come first, and then the oldest. */
  readonly people: readonly Person[];
  readonly links: readonly PlayerLink[];
  readonly #byId = new Map<string, Person>();
  readonly #byName = new Map<string, Person>();
  readonly #transfers: ReadonlyMap<string, string | null>;
  readonly #forgotten: ReadonlyMap<string, number>;

  constructor(
    {
      players,
      links,
      transfers,
      forgotten,
    }: { [Part in 'players' | 'links' | 'transfers' | 'forgotten']: readonly Lists[Part][] },
    private readonly levels: readonly Level[] = [],
  ) {
    this.links = links;
    const groupOf = linkedGroups(links.filter(({ same }) => same).map(({ ids }) => ids));
    const groups = [
      ...groupBy(players.toSorted(lastChosenFirst), ({ id }) => groupOf(id)).values(),
    ] as [SavedPlayer][];
    const taken = new Set(groups.map(([{ name }]) => nameKey(name)));
    this.people = groups.sort(byClaimToName).map((records) => {
      const [{ id, name, animal }] = records;
      const person = { id, name: this.#freeName(name, taken), ...(animal && { animal }), records };
      this.#byName.set(nameKey(person.name), person);
      for (const record of records) this.#byId.set(record.id, person);
      return person;
    });
    this.#transfers = new Map(
      transfers.map(({ game, seat, player }) => [`${game}/${seat}`, player]),
    );
    this.#forgotten = new Map(forgotten.map(({ id, time }) => [id, time]));
  }

  withId(id: string): Person | undefined {
    return this.#byId.get(id);
  }

  named(typed: string | null): Person | undefined {
    return this.#byName.get(nameKey(cleanName(typed ?? '') ?? ''));
  }

  /** Whether what an id did at that time has been forgotten. */
  isForgotten(id: string | null, time: number): boolean {
    return id !== null && time <= (this.#forgotten.get(id) ?? -1);
  }

  /** The id that a seat of a game belongs to: the stored one, unless the seat was given to another player. */
  ownerOf(game: string, seat: number, stored: string | null): string | null {
    const given = this.#transfers.size > 0 ? this.#transfers.get(`${game}/${seat}`) : undefined;
    return given === undefined ? stored : given;
  }

  /** A game's seats, with today's names and animals. */
  seated(game: string, seats: readonly SavedSeat[], time = Infinity): Participant[] {
    return seats.map((saved, seat) => {
      const id = this.ownerOf(game, seat, saved.player);
      const person = id !== null && !this.isForgotten(id, time) && this.withId(id);
      if (!person)
        return {
          ...namelessSeat(saved, this.levels),
          ...((id ?? saved.player) && { forgotten: true }),
        };
      return {
        id,
        name: person.name,
        computer: false,
        ...(person.animal && { animal: person.animal }),
      };
    });
  }

  /** A namesake from another device is "Sam 2", until somebody renames or merges them. */
  #freeName(name: string, taken: Set<string>): string {
    if (!this.#byName.has(nameKey(name))) return name;
    let number = 2;
    while (taken.has(nameKey(`${name} ${number}`))) number++;
    taken.add(nameKey(`${name} ${number}`));
    return `${name} ${number}`;
  }
}

/** Union-find. Returns a function that gives the same id for any two ids that a chain of pairs joins. */
export function linkedGroups(
  pairs: readonly (readonly [string, string])[],
): (id: string) => string {
  const parents = new Map<string, string>();
  function rootOf(id: string): string {
    let root = id;
    while (parents.has(root)) root = parents.get(root) as string;
    if (root !== id) parents.set(id, root);
    return root;
  }
  for (const [one, other] of pairs)
    if (rootOf(one) !== rootOf(other)) parents.set(rootOf(one), rootOf(other));
  return rootOf;
}

function lastChosenFirst(one: SavedPlayer, other: SavedPlayer): number {
  return (
    Number(!one.here) - Number(!other.here) || other.time - one.time || (one.id < other.id ? -1 : 1)
  );
}

function byClaimToName([one]: Person['records'], [other]: Person['records']): number {
  return (
    Number(!one.here) - Number(!other.here) ||
    one.created - other.created ||
    (one.id < other.id ? -1 : 1)
  );
}
