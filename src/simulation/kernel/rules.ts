// The house rules, as ../load-kernel.ts passes them in. Each enum is in the order of `CHOICES`.

export enum ShortWar {
  Match,
  Lose,
  LastCard,
  Draw,
}
export enum Pickup {
  WinnerFirst,
  LoserFirst,
  SeatOrder,
  Shuffled,
  AsPlayed,
  HighFirst,
}
export enum WonCards {
  Under,
  Shuffled,
  Kept,
}

export const ACE = 14;

export let players = 2;
export let cardsUp = 1;
export let fullWar = 4;
export let callsAll: bool = true;
export let shortWar: ShortWar = ShortWar.Match;
export let pickup: Pickup = Pickup.WinnerFirst;
export let wonCards: WonCards = WonCards.Under;
/** Zero if no rank beats an ace. */
export let aceBeater = 0;

/**
 * `scoreOf` and `strength` as a table of small numbers, at 16 × y + x. With two cards up, those are
 * their ranks. With one, x is its rank, and y is 1 if the ace's beater is showing.
 */
export const MERITS = memory.data(256, 16);

export function setRules(
  seats: i32,
  up: i32,
  full: i32,
  all: bool,
  short: ShortWar,
  order: Pickup,
  won: WonCards,
  beater: i32,
): void {
  players = seats;
  cardsUp = up;
  fullWar = full;
  callsAll = all;
  shortWar = short;
  pickup = order;
  wonCards = won;
  aceBeater = beater;
}
