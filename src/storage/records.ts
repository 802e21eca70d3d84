import { endingOf, type Match } from '../controller/match.ts';
import { winnerOf } from '../rules/ending.ts';
import { changedRules } from '../rules/house-rules.ts';
import { opponent, type Pair } from '../rules/seats.ts';
import { cardsAtStake } from '../rules/turn.ts';
import { nameKey, playerNames } from '../text/names.ts';
import type { SavedResult } from './format.ts';

/** What a match adds to the records. Null if it is not over, or if it does not count. */
export function resultOf(match: Match): SavedResult | null {
  const { id, names, game, cursor, random } = match;
  const ending = endingOf(match);
  if (!ending || game.setup.piles) return null;

  const wars = game.turns(cursor.turn).filter((turn) => turn.wars > 0);
  return {
    id,
    names,
    result: ending.result,
    turns: cursor.turn,
    biggestWar: wars.reduce((most, turn) => Math.max(most, cardsAtStake(turn)), 0),
    setsRecords: random && ending.reason === 'played-out' && changedRules(game.rules).length === 0,
  };
}

export interface Rivalry {
  readonly names: Pair<string>;
  readonly wins: [number, number];
  games: number;
}

/** Wins between each pair of names, whichever seats they took. The busiest pair comes first. */
export function rivalries(results: readonly SavedResult[]): Rivalry[] {
  const found = new Map<string, Rivalry>();
  for (const result of results) {
    const names = playerNames(result.names);
    const key = JSON.stringify(names.map(nameKey).sort());
    const rivalry = found.get(key) ?? { names, wins: [0, 0], games: 0 };
    found.set(key, rivalry);

    rivalry.games++;
    const winner = winnerOf(result);
    const sameSeats = nameKey(names[0]) === nameKey(rivalry.names[0]);
    if (winner !== null) rivalry.wins[sameSeats ? winner : opponent(winner)]++;
  }
  return [...found.values()].sort((one, other) => other.games - one.games);
}

export interface Records {
  readonly shortest: number;
  readonly longest: number;
  readonly biggestWar: number;
}

export function recordsOf(results: readonly SavedResult[]): Records | null {
  return results
    .filter(({ setsRecords }) => setsRecords)
    .reduce<Records | null>(
      (best, { turns, biggestWar }) => ({
        shortest: Math.min(turns, best?.shortest ?? turns),
        longest: Math.max(turns, best?.longest ?? turns),
        biggestWar: Math.max(biggestWar, best?.biggestWar ?? 0),
      }),
      null,
    );
}
