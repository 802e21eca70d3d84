// What was asked in the turns played, and what was missed.
import type { Round } from '../../../rules/report.ts';
import { seatsFor, type Seat } from '../../../rules/seats.ts';
import { answerKey, withEarlierGames, type MathsMatch } from '../questions.ts';

export interface Comparison {
  readonly turn: number;
  readonly isWar: boolean;
  readonly round: Round;
  /** Whether the winner was picked wrongly at first. */
  readonly missedWinner: boolean;
  /** Who got their own score wrong at first. */
  readonly missedBy: readonly Seat[];
}

/** One for each comparison so far, of at most so many turns. */
export function comparisonsOf(match: MathsMatch, turns = Infinity): Comparison[] {
  return withEarlierGames(match).flatMap((each) => comparisonsIn(each, turns));
}

function comparisonsIn(match: MathsMatch, turns: number): Comparison[] {
  const { game, players, practice, cursor, furthest, stoppedAt } = match;
  const seats = seatsFor(players.length);
  return game.turns(Math.min(turns, cursor.turn + 1)).flatMap(({ rounds }, turn) =>
    rounds.flatMap((round, place) => {
      const answer = (seat?: Seat): boolean | undefined =>
        practice?.answers[answerKey({ turn, round: place }, seat)];
      // A teacher may well stop the game while a child is stuck.
      const wasCutShort =
        turn === stoppedAt &&
        turn === furthest &&
        [undefined, ...seats].some((seat) => answer(seat) !== undefined);
      if (turn === cursor.turn && place >= cursor.round && !wasCutShort) return [];
      const missedBy = seats.filter((seat) => answer(seat) === false);
      return {
        turn: turn + 1,
        isWar: place > 0,
        round,
        missedWinner: answer() === false,
        missedBy,
      };
    }),
  );
}
