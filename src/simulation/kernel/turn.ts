// A turn under any rules: rules/turn.ts and rules/war.ts. A set of seats is a bit for each.
import { pickUp } from './pickup';
import { at } from './player';
import {
  aceBeater,
  callsAll,
  cardsUp,
  fullWar,
  MERITS,
  players,
  shortWar,
  ShortWar,
} from './rules';

/** How far the game has come. */
@unmanaged
class Count {
  turns: i32 = 0;
  wars: i32 = 0;
}
export const COUNT = memory.data(8, 8);
export const count = changetype<Count>(COUNT);

function has(seats: i32, seat: i32): bool {
  return ((seats >> seat) & 1) !== 0;
}

export function seatsWith(cards: i32): i32 {
  let seats = 0;
  for (let seat = 0; seat < players; seat++) seats |= i32(at(seat).toPlay >= cards) << seat;
  return seats;
}

/**
 * `playTurn`, again and again up to turn `until`, or until fewer than two players can flip.
 * Answers false if nobody took a table.
 */
export function playTurns(until: i32): bool {
  const up = cardsUp;
  for (; count.turns < until; count.turns++) {
    let seats = 0;
    for (let seat = 0; seat < players; seat++) {
      at(seat).table = at(seat).top;
      if (at(seat).toPlay >= up) seats |= 1 << seat;
    }
    if (popcnt(seats) < 2) break;
    for (let seat = 0; seat < players; seat++) if (has(seats, seat)) at(seat).lay(up);

    let leaders = leadersOf(seats);
    while (popcnt(leaders) > 1) {
      count.wars++;
      seats = fightWar(callsAll ? seats : leaders);
      leaders = popcnt(seats) > 1 ? leadersOf(seats) : seats;
    }
    if (!leaders) {
      count.turns++;
      return false;
    }
    pickUp(ctz(leaders));
  }
  return true;
}

/** Who leads is a coin toss that a processor cannot predict, so no branch depends on it. */
function leadersOf(seats: i32): i32 {
  const beaten = i32(aceBeater !== 0 && isShowing(aceBeater, seats));
  let best = 0;
  let leaders = 0;
  for (let seat = 0; seat < players; seat++) {
    if (!has(seats, seat)) continue;
    const up = at(seat).top - cardsUp;
    const strength = i32(
      load<u8>(load<u8>(up) + 16 * (cardsUp === 2 ? i32(load<u8>(up, 1)) : beaten), MERITS),
    );
    leaders = (leaders & -i32(strength <= best)) | (i32(strength >= best) << seat);
    best = max(best, strength);
  }
  return leaders;
}

function isShowing(rank: i32, seats: i32): bool {
  let showing = 0;
  for (let seat = 0; seat < players; seat++) {
    if (has(seats, seat)) showing |= i32(i32(load<u8>(at(seat).top - 1)) === rank);
  }
  return showing !== 0;
}

/** `warAfter`. Returns the fighters, who have laid their cards unless there is only one. */
function fightWar(called: i32): i32 {
  const mayLayFewer = shortWar === ShortWar.Match || shortWar === ShortWar.LastCard;
  const able = called & seatsWith(mayLayFewer ? cardsUp : fullWar);
  if (shortWar === ShortWar.Draw && able !== called) return 0;
  const fighters = !able ? mostToPlay(called) : shortWar === ShortWar.LastCard ? called : able;
  if (!fighters) return 0;
  for (let left = called & ~fighters; left; left &= left - 1) at(ctz(left)).dropOut();
  if (popcnt(fighters) === 1) return fighters;

  let most = fullWar;
  if (shortWar === ShortWar.Match) {
    for (let left = able; left; left &= left - 1) most = min(most, at(ctz(left)).toPlay);
  }
  for (let left = able; left; left &= left - 1) at(ctz(left)).lay(min(most, at(ctz(left)).toPlay));
  return fighters;
}

/** The one of these seats with the most cards to play, or none if there is a tie. */
function mostToPlay(seats: i32): i32 {
  for (let cards = fullWar; cards >= 0; cards--) {
    const most = seats & seatsWith(cards);
    if (most) return popcnt(most) === 1 ? most : 0;
  }
  return 0;
}
