import type { Seat } from '../rules/seats.ts';
import type { Cell } from './cell.ts';
import type { Controller } from './controller.ts';
import type { Match } from './match.ts';

/** Runs something after a wait, and returns a way to call it off. */
export type Later = (run: () => void, milliseconds: number) => () => void;

export interface PaceParts {
  readonly controller: Controller;
  /** Whether anybody is looking at this table. */
  readonly watched: Cell<boolean>;
  readonly later: Later;
}

/**
 * Flips for `seats` after whatever wait `waitFor` names, unless it answers null or the match moves
 * first. Returns a way to have it asked again.
 */
export function flipByItself(
  { controller, watched, later }: PaceParts,
  seats: readonly Seat[],
  waitFor: (match: Match) => number | null,
): () => void {
  let callOff: (() => void) | null = null;
  const plan = (): void => {
    callOff?.();
    const wait = watched.value && controller.match ? waitFor(controller.match) : null;
    callOff = wait === null ? null : later(() => controller.send({ type: 'flip', seats }), wait);
  };
  controller.listen(plan);
  watched.listen(plan);
  return plan;
}
