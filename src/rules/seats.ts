/** Player 1 sits in seat 0 and player 2 in seat 1. */
export type Seat = 0 | 1;

/** One of something for each seat. */
export type Pair<T> = readonly [T, T];

export const SEATS: Pair<Seat> = [0, 1];

export function opponent(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function eachSeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** The seat with the larger number, or null when they are level. */
export function leader([first, second]: Pair<number>): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}
