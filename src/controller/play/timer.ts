import { effect, type ReadonlySignal } from '@preact/signals-core';
import { seatsFor } from '../../rules/seats.ts';
import type { Controller } from '../controller.ts';
import type { Schedule } from '../schedule.ts';
import type { Match } from './match.ts';

export interface TimerParts {
  readonly controller: Controller;
  /** True while the table is in view and no animation is running. */
  readonly ready: ReadonlySignal<boolean>;
  readonly schedule: Schedule;
}

/**
 * Flips for every player still to flip, after the delay from `waitFor`, unless that returns null or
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
