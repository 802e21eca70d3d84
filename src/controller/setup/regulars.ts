// Who is offered on the start form, and whose seat they take.
import type { Participant, Player } from '../../messages/players.ts';
import { seatsWhere, type BySeat, type Seat } from '../../rules/seats.ts';

/** Enough for a school's classes to share a tablet. */
const MOST = 200;
/** How many games back to look for who usually plays. */
const RECENT = 5;

/** The players who are not seated. Those in `games`, which has the latest last, come first. */
export function regulars(
  everyone: readonly Player[],
  games: readonly (readonly Participant[])[],
  seated: readonly Participant[],
): Player[] {
  const lastGame = new Map(
    games.flatMap((players, number) => players.map(({ name }) => [name, number] as const)),
  );
  return everyone
    .filter(({ name }) => !seated.some((each) => each.name === name))
    .sort((one, other) => (lastGame.get(other.name) ?? -1) - (lastGame.get(one.name) ?? -1))
    .slice(0, MOST);
}

/** The people's seats, in the order that they give way: whoever has played least of late, and then the last seat. */
export function leavingOrder(
  seated: BySeat<Participant>,
  games: readonly (readonly Participant[])[],
): Seat[] {
  const played = (seat: Seat): number =>
    games.slice(-RECENT).filter((players) => players.some(({ name }) => name === seated[seat].name))
      .length;
  return seatsWhere(seated, ({ computer }) => !computer).sort(
    (one, other) => played(one) - played(other) || other - one,
  );
}
