import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { cleanName, nameKey } from '../../formats/names.ts';
import type { Animal, Level, Participant, Player } from '../../messages/players.ts';
import type { Rules } from '../../rules/house-rules.ts';
import { eachSeat, mapSeats, seatsWhere, type BySeat, type Seat } from '../../rules/seats.ts';
import { NOBODY, update, type SeatChoice, type Settings } from '../settings.ts';
import type { Variant } from '../variant.ts';

/** Finds the player who has a typed name. */
export type PlayerNamed = (typed: string | null) => Player | undefined;

export interface SeatingParts {
  readonly settings: Signal<Settings>;
  readonly rules: ReadonlySignal<Rules>;
  readonly variant: ReadonlySignal<Variant>;
  readonly playerNamed: PlayerNamed;
  /** The name that the deal text gives a seat, if any. */
  readonly writtenName: (seat: Seat) => string;
}

/** Who sits where in the next game. Nothing about a player changes until Deal. */
export class Seating {
  /** The computer that a link seats as player 2, for that game alone. */
  readonly linkedRival = signal<Level | undefined>(undefined);
  /** For each seat, the name in the deal text that was typed over. */
  readonly #overruled = signal<Partial<Record<Seat, string>>>({});
  /** The seats that a regular has taken since the last Deal. */
  #retaken: Seat[] = [];

  /** With the names just as they are typed. */
  readonly asTyped = computed(() => {
    const seated = eachSeat(this.parts.rules.value.players, (seat): Participant => {
      const saved = this.#chosen(seat);
      const written = this.parts.writtenName(seat);
      const name = written && written !== this.#overruled.value[seat] ? written : saved.name;
      const known = this.parts.playerNamed(name);
      const animal = known && known.id !== saved.animalFor ? known.animal : saved.animal;
      return { name, computer: saved.computer, ...(animal && { animal }) };
    });
    const levels = this.#levelsAt(seated);
    return mapSeats(seated, (each, seat) => ({
      ...each,
      ...(levels[seat] && { level: levels[seat] }),
    }));
  });

  /** The players to deal to. A computer's seat drops the name and animal that were typed there. */
  readonly players = computed(() =>
    mapSeats(this.asTyped.value, (typed): Participant => {
      if (typed.computer)
        return { name: null, computer: true, ...(typed.level && { level: typed.level }) };
      const known = this.parts.playerNamed(typed.name);
      return known
        ? { ...typed, id: known.id, name: known.name }
        : { ...typed, name: cleanName(typed.name ?? '') };
    }),
  );

  /** A name that is in two seats, if there is one. */
  readonly sharedName = computed(() => {
    const names = this.players.value.flatMap(({ name }) => name ?? []);
    return names.find((name, place) =>
      names
        .slice(place + 1)
        .map(nameKey)
        .includes(nameKey(name)),
    );
  });

  constructor(private readonly parts: SeatingParts) {}

  change(seat: Seat, changes: Partial<SeatChoice>): void {
    const isOfComputer = 'computer' in changes || 'level' in changes;
    const overrulesLink = isOfComputer && seat < 2;
    const players = eachSeat(4, (each) => ({
      ...(overrulesLink ? this.#chosen(each) : this.#saved(each)),
      ...(each === seat && { ...(isOfComputer && { level: undefined }), ...changes }),
    }));
    batch(() => {
      if (overrulesLink) this.linkedRival.value = undefined;
      if ('name' in changes) update(this.#overruled, { [seat]: this.parts.writtenName(seat) });
      update(this.parts.settings, { players: [...players] });
    });
  }

  /** Drops the levels that were chosen, in favour of those that the variant suggests. */
  suggestLevels(): void {
    const { settings } = this.parts;
    this.linkedRival.value = undefined;
    if (settings.value.players.some(({ level }) => level))
      update(settings, {
        players: settings.value.players.map((each) => ({ ...each, level: undefined })),
      });
  }

  /** Removes a seat. The later players move up. */
  leave(seat: Seat): void {
    if (seat < 2) this.linkedRival.value = undefined;
    const others = this.parts.settings.value.players.filter((_, each) => each !== seat);
    update(this.parts.settings, { players: [...others, NOBODY, NOBODY].slice(0, 4) });
  }

  /** Undefined is no animal. */
  chooseAnimal(seat: Seat, animal: Animal | undefined): void {
    this.change(seat, { animal, animalFor: this.players.value[seat].id });
  }

  /** Takes the first empty seat, or else each in `leavingOrder` by turns. */
  seatRegular({ name }: Player, leavingOrder: readonly Seat[]): void {
    const [empty] = seatsWhere(this.players.value, ({ name, computer }) => !name && !computer);
    const waiting = leavingOrder.find((each) => !this.#retaken.includes(each));
    const seat = empty ?? waiting ?? this.#retaken[0] ?? 0;
    this.#retaken = [...this.#retaken.filter((each) => each !== seat), seat];
    this.change(seat, { name, computer: false, animal: undefined, animalFor: undefined });
  }

  /** A named player's animal is now stored with them, so their seat lets go of it. */
  dealt(): void {
    for (const seat of seatsWhere(this.players.value, ({ name }) => name)) {
      const { animal, animalFor } = this.#saved(seat);
      if (animal ?? animalFor) this.change(seat, { animal: undefined, animalFor: undefined });
    }
    this.#retaken = [];
  }

  forgetWrittenNames(): void {
    this.#overruled.value = {};
  }

  /** Computers with no chosen level take the suggested one and those after it, so that no two are alike. */
  #levelsAt(seated: BySeat<Participant>): (Level | undefined)[] {
    const variant = this.parts.variant.value;
    const { levels = [] } = variant;
    const chosen = mapSeats(seated, ({ computer }, seat) =>
      levels.find(({ id }) => computer && id === this.#chosen(seat).level),
    );
    const person = this.parts.playerNamed(seated.find(({ computer }) => !computer)?.name ?? null);
    const first = levels.indexOf(variant.suggestLevel?.(person) as Level);
    const free = [...levels.slice(first), ...levels.slice(0, first)].filter(
      (level) => !chosen.includes(level),
    );
    return seated.map(({ computer }, seat) =>
      computer ? (chosen[seat] ?? free.shift()) : undefined,
    );
  }

  /** A link's rival plays a person. */
  #chosen(seat: Seat): SeatChoice {
    const [saved, rival] = [this.#saved(seat), this.linkedRival.value];
    if (!rival || seat > 1) return saved;
    return seat === 0
      ? { ...saved, computer: false }
      : { ...saved, computer: true, level: rival.id };
  }

  #saved(seat: Seat): SeatChoice {
    return this.parts.settings.value.players[seat] ?? NOBODY;
  }
}
