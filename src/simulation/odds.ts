import type { Rank } from '../rules/card.ts';
import type { Game } from '../rules/game.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { eachSeat, type Pair } from '../rules/seats.ts';
import { Kernel } from './kernel.ts';

const PLAY_OUTS = 10_000;

/** Counting turns, not time, gives every machine the same answer. */
const TURN_BUDGET = 10_000_000;

/** Who holds which ranks. It is sorted, so it cannot give the real order away. */
export interface Holdings {
  readonly rules: HouseRules;
  readonly turn: number;
  readonly ranks: Pair<readonly Rank[]>;
}

export interface Odds {
  /** Each seat's share of the play-outs. Draws and endless games are the rest. */
  readonly chances: Pair<number>;
  /** Whether the budget ran out before all the play-outs were made. */
  readonly rough: boolean;
}

export function holdingsAfter(game: Game, turn: number): Holdings {
  const piles = game.pilesAfter(turn);
  const ranks = eachSeat((seat) => piles[seat].map(({ rank }) => rank).sort((a, b) => a - b));
  return { rules: game.rules, turn, ranks };
}

/** Plays the game out many times, with both piles shuffled each time. */
export function oddsOf({ rules, turn, ranks }: Holdings): Odds {
  const kernel = new Kernel(rules);
  const results = { p1: 0, p2: 0, draw: 0, endless: 0 };
  let playOuts = 0;
  for (let spent = 0; playOuts < PLAY_OUTS && spent < TURN_BUDGET; playOuts++) {
    kernel.setPiles(ranks, true);
    results[kernel.play(turn)]++;
    spent += kernel.turns - turn;
  }
  return { chances: [results.p1 / playOuts, results.p2 / playOuts], rough: playOuts < PLAY_OUTS };
}
