// Children tap twice, and go on tapping. This ignores the taps that would skip a war or the end.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { warsIn } from '../../rules/report.ts';
import type { Seat } from '../../rules/seats.ts';
import { endingOf } from '../play/match.ts';
import type { MatchChange } from '../play/moves.ts';
import type { Schedule } from '../schedule.ts';
import type { Frame } from './frames.ts';
import type { Playback } from './playback.ts';

/** A press by a finger or the mouse, and its time in milliseconds. A key's press has none. */
export interface Tap {
  readonly by: 'finger' | 'mouse';
  readonly at: number;
}

/** A second tap this soon is the rest of a double tap. */
export const SAME_TAP = 350;
const AFTER_A_WAR = 600;
const AFTER_THE_END = 1500;

export class TapFilter {
  /** True for the first 1.5 s of the end screen, in which taps on its buttons are ignored. */
  readonly isEndNew: ReadonlySignal<boolean>;
  readonly #isWarNew: ReadonlySignal<boolean>;
  readonly #lastCounted = new Map<Seat | 'all', number>();
  #lastClick: { target: Seat; at: number } | null = null;

  constructor(
    private readonly playback: Playback,
    schedule: Schedule,
    lastChange: () => MatchChange['type'],
  ) {
    const { frame, match, ending } = playback;
    // Somebody who has just called a war, by an answer or a pick, needs no time to see it.
    const isOwnCall = (): boolean =>
      lastChange() === 'variant' && frame.value?.kind === 'war' && match.value?.cursor.round === 1;
    const war = (): unknown => frame.value && isWarNews(frame.value) && !isOwnCall() && match.value;
    this.#isWarNew = isNew(war, AFTER_A_WAR, schedule);
    this.isEndNew = isNew(() => !!ending.value, AFTER_THE_END, schedule);
  }

  /** After any other command, such as Undo, a click on a pile is not the rest of a double click. */
  afterChange({ type }: MatchChange): void {
    if (type !== 'flip' && type !== 'variant') this.#lastClick = null;
  }

  /** Returns whether a press of one player's cards, or of Flip both, counts. */
  accepts(target: Seat | 'all', tap?: Tap): boolean {
    if (tap?.by === 'finger') return this.#acceptsTouch(target, tap.at);
    // With a mouse, only a double click on a player's cards is ignored.
    const last = this.#lastClick;
    if (tap && last?.target === target && tap.at - last.at < SAME_TAP) return false;
    this.#lastClick = tap && target !== 'all' ? { target, at: tap.at } : null;
    return true;
  }

  #acceptsTouch(target: Seat | 'all', at: number): boolean {
    const isSame = at - (this.#lastCounted.get(target) ?? -Infinity) < SAME_TAP;
    if (isSame || this.#isWarNew.value) return false;
    this.#lastCounted.set(target, at);

    const verdict = this.playback.frames.value.findLast(mustBeSeen);
    if (!verdict || this.playback.isDone.value) return true;
    this.playback.hurryTo(verdict);
    return false;
  }
}

/** The call to a war, a war's verdict, or the last verdict of the game. */
function mustBeSeen(frame: Frame): boolean {
  const { kind, match } = frame;
  return isWarNews(frame) || (kind === 'take' && endingOf(match) !== null);
}

/** The call to a war, or its verdict. */
function isWarNews({ kind, match: { game, cursor } }: Frame): boolean {
  if (kind === 'war') return true;
  const turn = ['take', 'haul', 'reveal'].includes(kind) && game.turn(cursor.turn);
  return !!turn && warsIn(turn) > 0;
}

/** Returns a signal that is true for `duration` ms after `read` gives a new, truthy value. */
function isNew(read: () => unknown, duration: number, schedule: Schedule): ReadonlySignal<boolean> {
  const [found, state] = [computed(read), signal(false)];
  effect(() => {
    state.value = Boolean(found.value);
    return found.value ? schedule(() => (state.value = false), duration) : undefined;
  });
  return state;
}
