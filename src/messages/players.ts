import { cleanName, disambiguate } from '../formats/names.ts';
import { bySeat, mapSeats, type BySeat } from '../rules/seats.ts';
import { t } from './messages.ts';

export const ANIMALS = [
  'fox',
  'owl',
  'cat',
  'dog',
  'lion',
  'tiger',
  'panda',
  'frog',
  'monkey',
  'rabbit',
  'unicorn',
  'penguin',
] as const;
export type Animal = (typeof ANIMALS)[number];

/** A person who has played on this device, or whose games were imported. */
export interface Player {
  readonly id: string;
  /** No other player here has the same one. */
  readonly name: string;
  readonly animal?: Animal | undefined;
}

/** A computer with a character of its own, in a variant where it has choices to make. */
export interface Level {
  /** As it is stored, and written in a link. */
  readonly id: string;
  /** An image address. */
  readonly face: string;
  name(): string;
  /** One sentence on how it plays. */
  habit(): string;
}

/** Whoever is in a seat: a player, a person with no name, or the computer. */
export interface Participant {
  /** A named person's, as a `Player`. */
  readonly id?: string | undefined;
  /** Set on the nameless seat that a forgotten player leaves. */
  readonly forgotten?: true | undefined;
  /** Null for a player who gave none. */
  readonly name: string | null;
  readonly computer: boolean;
  /** Left out for the classic look. */
  readonly animal?: Animal | undefined;
  readonly level?: Level | undefined;
}

/** The names to show: never blank, and never the same. */
export function namesOf(players: readonly Participant[]): BySeat<string> {
  const names = mapSeats(
    players,
    ({ name, computer, level }, seat) =>
      cleanName(name ?? '') ?? level?.name() ?? (computer ? t().computer : t().player(seat)),
  );
  return bySeat(...disambiguate(names));
}

/** For sorting. Alphabetical order ranks nobody. */
export function alphabetically(one: Player, other: Player): number {
  return one.name.localeCompare(other.name, t().language, { numeric: true });
}
