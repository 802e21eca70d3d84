import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { warsIn } from '../../rules/report.ts';
import { seatsFor } from '../../rules/seats.ts';
import type { Settings } from '../settings.ts';
import { isOver, type Match } from './match.ts';
import { HISTORY_MOVES } from './moves.ts';
import { flipOnTimer, type TimerParts } from './timer.ts';

/** Milliseconds between flips at speed 1. */
export const STEADY = 1200;

/** Flips for everyone while it is on. */
export class Autoplay {
  readonly on = signal(false);
  /** How many times faster than by hand the game is going. */
  readonly speed = computed(() => (this.on.value ? this.settings.value.speed : 1));

  constructor(
    private readonly parts: TimerParts,
    private readonly settings: ReadonlySignal<Settings>,
  ) {
    parts.controller.listen((match, { type }, before) => {
      const isTakenOver = HISTORY_MOVES.includes(type) || type === 'follow';
      if (isTakenOver || match.id !== before?.id || isOver(match)) this.on.value = false;
    });
    flipOnTimer(parts, (match) => this.#waitFor(match));
  }

  toggle(): void {
    const { controller } = this.parts;
    const { match } = controller;
    batch(() => {
      this.on.value = !this.on.value && !!match && !isOver(match);
      if (this.on.value)
        controller.send({ type: 'flip', seats: seatsFor(match?.players.length ?? 0) });
    });
  }

  /** Whether it is on, but leaves this war to the players. */
  isPaused({ cursor }: Match): boolean {
    return this.on.value && this.settings.value.pauseForWars && cursor.round > 0;
  }

  #waitFor(match: Match): number | null {
    if (!this.on.value || this.isPaused(match)) return null;
    const { game, cursor } = match;
    // A war, and what it won, take longer to read.
    const last = game.turn(cursor.turn);
    const eventful = cursor.round > 0 || (last && warsIn(last) > 0);
    return (STEADY * (eventful ? 2 : 1)) / this.speed.value;
  }
}
