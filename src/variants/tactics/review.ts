// Finds the picks that cost most, judging each by only what its player could see.
import type { Seat } from '../../rules/seats.ts';
import { candidatesIn, type Candidate } from './clever.ts';
import { peoplesGoes, type Go, type TacticsMatch } from './moves.ts';
import { playouts } from './playouts.ts';
import { certainWinner } from './rules.ts';
import { visibleState, type VisibleState } from './visible.ts';

export interface Mistake extends Go {
  readonly seat: Seat;
  readonly played: Candidate;
  readonly better: Candidate;
  /** How much of the chance of winning it gave away, from 0 to 1. */
  readonly cost: number;
}

const MOST_MISTAKES = 3;
/** A smaller cost is not worth telling a child about. */
const LEAST_COST = 0.08;
/** A cost must be so many standard errors from zero, so that noise is not called a mistake. */
const SURE = 3;
const GUESSES = { atATime: 20, least: 60, most: 300 };

/** Returns the mistakes in the order of play. It yields the share that is done, so that the page can draw. */
export function* review(match: TacticsMatch): Generator<number, Mistake[]> {
  const { game, skippedFrom } = match;
  const goes = peoplesGoes(match).filter(
    ({ turn }) =>
      turn < (skippedFrom ?? Infinity) &&
      certainWinner(game.positionAfter(turn), game.rules) === null,
  );
  const mistakes: Mistake[] = [];
  for (const [done, { turn, made }] of goes.entries()) {
    const judging = judgePick(visibleState(game, turn, made), game.picks[turn]?.[made] ?? 0);
    let step = judging.next();
    for (; !step.done; step = judging.next()) yield done / goes.length;
    if (step.value) mistakes.push(step.value);
  }
  const worst = mistakes.toSorted((one, other) => other.cost - one.cost).slice(0, MOST_MISTAKES);
  return mistakes.filter((mistake) => worst.includes(mistake));
}

/** Plays the pick and the other cards out on the same guesses, until each is clearly better or not. */
function* judgePick(visible: VisibleState, place: number): Generator<void, Mistake | null> {
  const candidates = candidatesIn(visible);
  const played = candidates.find((each) => each.place === place) as Candidate;
  // For each other card, what it gained on each guess: 1, 0 or -1.
  let others = candidates
    .filter(({ worth }) => worth !== played.worth)
    .map((better) => ({ better, gains: [] as number[] }));
  const guesses = playouts(visible);

  for (let count = 1; count <= GUESSES.most && others.length > 0; count++) {
    const winsWith = guesses.next().value;
    const hasWon = Number(winsWith(place));
    for (const { better, gains } of others) gains.push(Number(winsWith(better.place)) - hasWon);
    if (count % GUESSES.atATime > 0) continue;

    const judged = others.map((other) => ({ ...other, ...estimate(other.gains) }));
    const [best] = judged.toSorted((one, other) => other.mean - one.mean);
    if (best && count >= GUESSES.least && best.mean >= Math.max(LEAST_COST, SURE * best.error)) {
      const { turns: turn, made, order } = visible;
      return {
        turn,
        made,
        seat: order[made] as Seat,
        played,
        better: best.better,
        cost: best.mean,
      };
    }
    others = judged.filter(({ mean, error }) => mean + error > LEAST_COST);
    yield;
  }
  return null;
}

/** The mean, and its standard error. */
function estimate(values: readonly number[]): { mean: number; error: number } {
  const average = (read: (value: number) => number): number =>
    values.reduce((sum, value) => sum + read(value), 0) / values.length;
  const mean = average((value) => value);
  return { mean, error: Math.sqrt(average((value) => (value - mean) ** 2) / values.length) };
}
