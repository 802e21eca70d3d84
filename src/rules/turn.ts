import type { Card, Pile } from './card.ts';
import { compare } from './compare.ts';
import { pileSizes, type Position } from './dealing.ts';
import { shuffle } from './deck.ts';
import type { HouseRules } from './house-rules.ts';
import type { Stream } from './random.ts';
import { eachSeat, leader, opponent, type Pair, type Seat } from './seats.ts';
import { cardsForWar } from './war.ts';

/** One comparison: the opening flip of a turn, or one war. */
export interface Round {
  /** What each player adds to the table, the last card face up. */
  readonly laid: Pair<Pile>;
  readonly faceUp: Pair<Card>;
  /** How many cards each player still holds. */
  readonly held: Pair<number>;
  /** Null for a tie. */
  readonly winner: Seat | null;
}

/** The report of a turn. The table, the narration and the flowchart all read it. */
export interface Turn {
  readonly rounds: readonly Round[];
  /** Every tie counts, even one that cannot be fought. */
  readonly wars: number;
  /** Null for a draw. */
  readonly winner: Seat | null;
  /** Each player's cards at stake, in the order laid. */
  readonly table: Pair<Pile>;
  readonly after: Position;
}

export function playTurn({ piles, stream }: Position, rules: HouseRules): Turn {
  const rounds = playRounds(piles, rules);
  const last = lastRound({ rounds });
  const wars = rounds.length - (last.winner === null ? 0 : 1);
  const winner = last.winner ?? leader(last.held);

  // Whoever cannot fight a war gives up the rest of their pile too.
  const forfeits = (seat: Seat): boolean => last.winner === null && winner === opponent(seat);
  const staked = eachSeat((seat) => piles[seat].length - (forfeits(seat) ? 0 : last.held[seat]));
  const table = eachSeat((seat) => piles[seat].slice(0, staked[seat]));
  const kept = eachSeat((seat) => piles[seat].slice(staked[seat]));
  if (winner === null) return { rounds, wars, winner, table, after: { piles: kept, stream } };

  const won = pickUp(table, winner, rules, stream);
  const after = eachSeat((seat) => (seat === winner ? kept[seat].concat(won.cards) : kept[seat]));
  return { rounds, wars, winner, table, after: { piles: after, stream: won.stream } };
}

/** Flips a card each, then fights wars until a card wins or a war cannot be fought. */
function playRounds(piles: Pair<Pile>, rules: HouseRules): Round[] {
  const rounds: Round[] = [];
  let round = layCards(piles, pileSizes(piles), [1, 1], rules);
  for (;;) {
    rounds.push(round);
    const war = round.winner === null ? cardsForWar(round.held, rules) : null;
    if (!war) return rounds;
    round = layCards(piles, round.held, war, rules);
  }
}

function layCards(
  piles: Pair<Pile>,
  held: Pair<number>,
  count: Pair<number>,
  rules: HouseRules,
): Round {
  const depth = eachSeat((seat) => piles[seat].length - held[seat] + count[seat]);
  // For a player who lays nothing, this is the card that they already have face up.
  const faceUp = eachSeat((seat) => piles[seat][depth[seat] - 1] as Card);
  return {
    laid: eachSeat((seat) => piles[seat].slice(depth[seat] - count[seat], depth[seat])),
    faceUp,
    held: eachSeat((seat) => held[seat] - count[seat]),
    winner: compare([faceUp[0].rank, faceUp[1].rank], rules),
  };
}

/** The table's cards in the order that they go under the winner's pile. */
function pickUp(
  table: Pair<Pile>,
  winner: Seat,
  { pickup }: HouseRules,
  stream: Stream,
): { cards: Pile; stream: Stream } {
  const first =
    pickup === 'winner-first' ? winner : pickup === 'loser-first' ? opponent(winner) : 0;
  const cards = table[first].concat(table[opponent(first)]);
  return pickup === 'shuffled' ? shuffle(cards, stream) : { cards, stream };
}

export function lastRound({ rounds }: Pick<Turn, 'rounds'>): Round {
  return rounds[rounds.length - 1] as Round;
}

export function cardsAtStake({ table }: Turn): number {
  return table[0].length + table[1].length;
}
