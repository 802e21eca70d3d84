// Start reading here. A press becomes a move, the rules make the next match of it, and playback
// hands that to the view a frame at a time.
import { batch, signal } from '@preact/signals-core';
import { seatsFor, type Seat } from '../rules/seats.ts';
import type { Match, Move } from './play/match.ts';
import { applyMove, type MatchChange } from './play/moves.ts';
import { framesOf } from './playback/frames.ts';
import { Playback } from './playback/playback.ts';
import { TapFilter, type Tap } from './playback/tap-filter.ts';
import type { Schedule } from './schedule.ts';

export type Listener = (match: Match, change: MatchChange, before: Match | null) => void;

export class Controller {
  /** The view draws `playback.frame`, which is behind the match while cards are moving. */
  readonly playback: Playback;
  readonly tapFilter: TapFilter;
  /** What brought the match about. Computers do not replay a turn that was just undone. */
  lastChange: MatchChange['type'] = 'resume';
  readonly #match = signal<Match | null>(null);
  readonly #listeners: Listener[] = [];

  constructor(schedule: Schedule) {
    this.playback = new Playback(schedule);
    this.tapFilter = new TapFilter(this.playback, schedule, () => this.lastChange);
  }

  get match(): Match | null {
    return this.#match.value;
  }

  /** A press of one player's pile. Only the computer flips the computer's. */
  press(seat: Seat, tap?: Tap): void {
    const seats = this.match?.players[seat].computer ? [] : [seat];
    this.play(seat, { type: 'flip', seats }, tap);
  }

  flipAll(tap?: Tap): void {
    this.play('all', { type: 'flip', seats: seatsFor(4) }, tap);
  }

  /** Makes a player's move, unless the tap was an accident. Any animation is finished first. */
  play(target: Seat | 'all', move: Move, tap?: Tap): void {
    if (!this.tapFilter.accepts(target, tap)) return;
    batch(() => {
      this.playback.finish();
      this.send(move);
    });
  }

  /** The only way in which the match changes. The page is drawn once, at the end of the batch. */
  send(change: MatchChange): void {
    const before = this.#match.peek();
    const match = 'match' in change ? change.match : before && applyMove(before, change);
    if (!match || match === before) return;
    batch(() => {
      this.#match.value = match;
      this.lastChange = change.type;
      this.playback.play(framesOf(match, change, before));
      this.tapFilter.afterChange(change);
      for (const listener of this.#listeners) listener(match, change, before);
    });
  }

  /** Saving listens here, and so does Autoplay. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }
}
