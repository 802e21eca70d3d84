/** Player 1 sits in seat 0, player 2 in seat 1, and so on round the table. */
export type Seat = 0 | 1 | 2 | 3;

/** One of something for each player in the game. */
export type BySeat<T> = readonly T[] & Readonly<Record<Seat, T>>;

const SEATS: readonly Seat[] = [0, 1, 2, 3];

export function seatsFor(players: number): Seat[] {
  return SEATS.slice(0, players);
}

export function bySeat<T>(...items: T[]): BySeat<T> {
  return items as unknown as BySeat<T>;
}

export function eachSeat<T>(players: number, make: (seat: Seat) => T): BySeat<T> {
  return bySeat(...seatsFor(players).map(make));
}

export function mapSeats<T, U>(items: readonly T[], change: (item: T, seat: Seat) => U): BySeat<U> {
  return eachSeat(items.length, (seat) => change(items[seat] as T, seat));
}

export function seatsWhere<T>(items: BySeat<T>, test: (item: T, seat: Seat) => unknown): Seat[] {
  return seatsFor(items.length).filter((seat) => test(items[seat], seat));
}

/** The seats that share the highest value. */
export function leaders(seats: readonly Seat[], value: (seat: Seat) => number): Seat[] {
  const highest = Math.max(...seats.map(value));
  return seats.filter((seat) => value(seat) === highest);
}

/** The seat, if there is just one. */
export function alone(seats: readonly Seat[]): Seat | null {
  return seats.length === 1 ? (seats[0] as Seat) : null;
}
