import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { cleanName } from '../../formats/names.ts';
import type { Animal, Participant } from '../../messages/players.ts';
import type { Rules } from '../../rules/house-rules.ts';
import { eachSeat, mapSeats, seatsWhere, type Seat } from '../../rules/seats.ts';
import { NOBODY, update, type Settings } from '../settings.ts';
import type { Variant } from '../variant.ts';
import { regularNamed, remembering, type Regular } from './regulars.ts';

export interface SeatingParts {
  readonly settings: Signal<Settings>;
  readonly rules: ReadonlySignal<Rules>;
  readonly variant: ReadonlySignal<Variant>;
  /** The name that the deal text gives a seat, if any. */
  readonly writtenName: (seat: Seat) => string;
}

/** Who sits where in the next game. A new player's animal waits at their seat until Deal. */
export class Seating {
  /** For each seat, the name in the deal text that was typed over. */
  readonly #overruled = signal<Partial<Record<Seat, string>>>({});
  #lastSeated = -1;

  /** With the names just as they are typed. */
  readonly asTyped = computed(() =>
    eachSeat(this.parts.rules.value.players, (seat): Participant => {
      const saved = this.#saved(seat);
      const written = this.parts.writtenName(seat);
      const name = written && written !== this.#overruled.value[seat] ? written : saved.name;
      const animal = saved.animal ?? regularNamed(this.parts.settings.value.regulars, name)?.animal;
      const { levels } = this.parts.variant.value;
      const level = saved.computer && levels && (saved.level ?? levels[0]);
      return { name, computer: saved.computer, ...(animal && { animal }), ...(level && { level }) };
    }),
  );

  /** The players to deal to. A computer's seat drops the name and animal that were typed there. */
  readonly players = computed(() =>
    mapSeats(this.asTyped.value, (player): Participant =>
      player.computer
        ? { name: null, computer: true, ...(player.level && { level: player.level }) }
        : { ...player, name: cleanName(player.name ?? '') },
    ),
  );

  constructor(private readonly parts: SeatingParts) {}

  change(seat: Seat, changes: Partial<Participant>): void {
    const players = eachSeat(4, (each) => ({
      ...this.#saved(each),
      ...(each === seat && changes),
    }));
    batch(() => {
      if ('name' in changes) update(this.#overruled, { [seat]: this.parts.writtenName(seat) });
      update(this.parts.settings, { players: [...players] });
    });
  }

  /** Removes a seat. The later players move up. */
  leave(seat: Seat): void {
    const others = this.parts.settings.value.players.filter((_, each) => each !== seat);
    update(this.parts.settings, { players: [...others, NOBODY, NOBODY].slice(0, 4) });
  }

  /** Undefined is the classic look. */
  chooseAnimal(seat: Seat, animal: Animal | undefined): void {
    const { name } = this.players.value[seat];
    const isRegular = !!regularNamed(this.parts.settings.value.regulars, name);
    batch(() => {
      this.change(seat, { animal: isRegular ? undefined : animal });
      if (isRegular) this.#remember([{ name, computer: false, animal }]);
    });
  }

  /** In the first empty seat, or else in each person's by turns. */
  seatRegular({ name }: Regular): void {
    const people = seatsWhere(this.players.value, ({ computer }) => !computer);
    const empty = people.find((seat) => this.players.value[seat].name === null);
    const seat = empty ?? people.find((each) => each > this.#lastSeated) ?? people[0] ?? 0;
    this.#lastSeated = seat;
    this.change(seat, { name, computer: false, animal: undefined });
  }

  /** From now on, each animal goes with its player's name. */
  remember(): void {
    const players = this.players.value;
    this.#remember(players);
    for (const seat of seatsWhere(players, ({ name, animal }) => name && animal))
      this.change(seat, { animal: undefined });
    this.#lastSeated = -1;
  }

  forgetWrittenNames(): void {
    this.#overruled.value = {};
  }

  #remember(players: readonly Participant[]): void {
    const { settings } = this.parts;
    update(settings, { regulars: remembering(settings.value.regulars, players) });
  }

  #saved(seat: Seat): Participant {
    return this.parts.settings.value.players[seat] ?? NOBODY;
  }
}
