import { joinPiles } from './card.ts';
import type { Position } from './dealing.ts';
import { cardsUp, type HouseRules } from './house-rules.ts';
import type { Play, Round, Turn } from './report.ts';
import { scoreOf, strength } from './scoring.ts';
import { alone, eachSeat, leaders, mapSeats, seatsFor, type Seat } from './seats.ts';
import { Table } from './table.ts';
import { warAfter } from './war.ts';

/** Everyone flips, and then fights wars until a score is best or a war cannot be fought. */
export function playTurn(position: Position, rules: HouseRules): Turn {
  const table = new Table(position, rules);
  const canFlip = (seat: Seat): boolean => table.toPlay(seat) >= cardsUp(rules);
  const players = seatsFor(rules.players).filter(canFlip);

  let round = playRound(table, players, () => cardsUp(rules), rules);
  let taker = alone(round.leaders);
  const rounds = [round];
  while (taker === null) {
    const war = warAfter(round, rules);
    for (const seat of war.dropOuts) table.dropOut(seat);
    if (war.fighters.length < 2) {
      taker = alone(war.fighters);
      break;
    }
    round = playRound(table, war.fighters, war.cardsFor, rules);
    taker = alone(round.leaders);
    rounds.push(round);
  }

  if (taker !== null) table.giveTo(taker);
  const out = players.filter((seat) => !canFlip(seat));
  return { rounds, taker, table: table.cards, out, after: table.position };
}

/** The players lay their cards in seat order, the last face up, and those are compared. */
function playRound(
  table: Table,
  players: readonly Seat[],
  cardsFor: (seat: Seat) => number,
  rules: HouseRules,
): Round {
  const moves = eachSeat(rules.players, (seat) =>
    players.includes(seat) ? table.lay(seat, cardsFor(seat)) : null,
  );
  const faceUp = mapSeats(moves, (move, seat) => (move ? table.faceUp(seat) : []));
  const showing = joinPiles(faceUp);
  const plays = mapSeats(moves, (move, seat) => {
    if (!move) return null;
    const up = faceUp[seat];
    const score = scoreOf(up, showing, rules);
    return { laid: move.laid, reshuffled: move.reshuffled, up, score, toPlay: table.toPlay(seat) };
  });
  return {
    plays,
    leaders: leaders(players, (seat) => strength((plays[seat] as Play).score, rules)),
  };
}
