import { effect, type ReadonlySignal } from '@preact/signals-core';
import { seatsFor } from '../../rules/seats.ts';
import type { Controller } from '../controller.ts';
import type { Schedule } from '../schedule.ts';
import type { Match } from './match.ts';

export interface TimerParts {
  readonly controller: Controller;
  /** Whether somebody is looking at this table, and has been shown all that has happened. */
  readonly ready: ReadonlySignal<boolean>;
  readonly schedule: Schedule;
}

/**
 * Flips for everyone who has yet to, after whatever wait `waitFor` names, unless it answers null or
 * the match moves first.
 */
export function flipOnTimer(
  { controller, ready, schedule }: TimerParts,
  waitFor: (match: Match) => number | null,
): void {
  effect(() => {
    const { match } = controller;
    const wait = ready.value && match ? waitFor(match) : null;
    if (!match || wait === null) return undefined;
    return schedule(
      () => controller.send({ type: 'flip', seats: seatsFor(match.players.length) }),
      wait,
    );
  });
}
