import { computed } from '@preact/signals-core';
import type { Animal, Level, Participant, Player } from '../messages/players.ts';
import type { PlayerLink, SavedPlayer, Transfer } from './current.ts';
import { Directory, type Person } from './directory.ts';
import type { Entries } from './entries.ts';

/** The players on this device, and the changes that people make to them. */
export class Players {
  readonly directory = computed(() => {
    const list = this.entries.list.bind(this.entries);
    return new Directory(
      {
        players: list('players'),
        links: list('links'),
        transfers: list('transfers'),
        forgotten: list('forgotten'),
      },
      this.levels,
    );
  });

  constructor(
    private readonly entries: Entries,
    private readonly levels: readonly Level[] = [],
  ) {}

  /** Stores the named people at a new game. From now on their names and animals are this device's choice. */
  register(seated: readonly Participant[]): void {
    for (const [seat, { id, name, animal }] of seated.entries()) {
      if (!id || !name || seated.findIndex((each) => each.id === id) < seat) continue;
      const person = this.directory.peek().withId(id);
      if (!person) this.#create(id, name, animal);
      else if (person.animal !== animal || !person.records[0].here) this.change(person, { animal });
    }
  }

  change(person: Person, changes: Partial<Pick<Player, 'name' | 'animal'>>): void {
    const { name, animal } = { ...person, ...changes };
    const { id, created } = person.records[0];
    this.entries.put('players', {
      id,
      name,
      ...(animal && { animal }),
      created,
      ...this.#chosenAfter(person.records),
    });
  }

  /** Makes two people one, under the first one's name. It only adds a link, so it can be undone. */
  merge(person: Person, other: Person): void {
    this.#link(person.id, other.id, true);
    this.change(
      {
        ...person,
        animal: person.animal ?? other.animal,
        records: [...person.records, ...other.records],
      },
      {},
    );
  }

  /** Notes that two namesakes are different people, so that nobody is asked again. */
  keepApart(person: Person, other: Person): void {
    this.#link(person.id, other.id, false);
  }

  /** Undoes a merge: one of a person's records is a person of its own again. */
  separate(person: Person, { id }: SavedPlayer): void {
    const [first, ...others] = person.records.filter((record) => record.id !== id);
    if (!first) return;
    for (const { ids, same } of this.entries.list('links'))
      if (same && ids.includes(id)) this.#link(...ids, false);
    this.#link(first.id, id, false);
    // The others may have been linked only through that record.
    for (const other of others) this.#link(first.id, other.id, true);
  }

  /** Gives some seats to a new player, where two people have played under one name. */
  transfer(seats: readonly Pick<Transfer, 'game' | 'seat'>[], name: string): void {
    const id = `${this.entries.tab}-${this.entries.now().toString(36)}`;
    this.#create(id, name);
    for (const { game, seat } of seats) {
      const transfer = { game, seat, player: id, time: 0 };
      this.entries.put('transfers', {
        ...transfer,
        ...this.#chosenAfter([this.entries.find('transfers', transfer)]),
      });
    }
  }

  #create(id: string, name: string, animal?: Animal): void {
    const time = this.entries.now();
    this.entries.put('players', {
      id,
      name,
      ...(animal && { animal }),
      created: time,
      time,
      here: true,
    });
  }

  #link(one: string, other: string, same: boolean): void {
    const link: PlayerLink = { ids: one < other ? [one, other] : [other, one], same, time: 0 };
    this.entries.put('links', {
      ...link,
      ...this.#chosenAfter([this.entries.find('links', link)]),
    });
  }

  /** A choice made now wins over earlier ones, whatever their clocks said. */
  #chosenAfter(earlier: readonly ({ time: number } | undefined)[]): { time: number; here: true } {
    return {
      time: Math.max(this.entries.now(), ...earlier.map((each) => (each?.time ?? 0) + 1)),
      here: true,
    };
  }
}
