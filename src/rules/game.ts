import type { Pile } from './card.ts';
import { startingPosition, type Position, type Setup } from './dealing.ts';
import { endingDetector, type Ending } from './ending.ts';
import { cardsHeld } from './holding.ts';
import type { Rules } from './house-rules.ts';
import { cardsAtStake, warsIn, type Turn } from './report.ts';
import { mapSeats, type BySeat } from './seats.ts';
import { playTurn } from './turn.ts';

export interface Totals {
  readonly turns: number;
  readonly wars: number;
  /** The most cards taken in one turn. */
  readonly biggestHaul: number;
}

/**
 * The one game that a set-up leads to. Turns are played when first asked for and then kept, so
 * every question has the same answer whenever it is asked.
 */
export class Game {
  readonly rules: Rules;
  readonly #start: Position;
  readonly #turns: Turn[] = [];
  readonly #judge: ReturnType<typeof endingDetector>;
  #ending: Ending | null = null;

  constructor(readonly setup: Setup) {
    this.rules = setup.rules;
    this.#start = startingPosition(setup);
    this.#judge = endingDetector(this.#start, this.rules);
  }

  /** The report of a turn, counting from 1. Undefined if the game has no such turn. */
  turn(number: number): Turn | undefined {
    while (this.#turns.length < number && !this.#ending) {
      const turn = this.play(this.#turns.length);
      this.#turns.push(turn);
      this.#ending = this.#judge(turn, this.#turns.length);
    }
    return this.#turns[number - 1];
  }

  /** The first `count` turns, or all of them if the game is shorter. */
  turns(count: number): Turn[] {
    this.turn(count);
    return this.#turns.slice(0, count);
  }

  positionAfter(turns: number): Position {
    return this.turn(turns)?.after ?? this.#start;
  }

  /** Each player's cards held: their hand, and then their won pile. */
  pilesAfter(turns: number): BySeat<Pile> {
    return mapSeats(this.positionAfter(turns).holdings, cardsHeld);
  }

  /** The ending, if the game ends after exactly this many turns. */
  endingAfter(turns: number): Ending | null {
    this.turn(turns);
    return turns === this.#turns.length ? this.#ending : null;
  }

  totalsAfter(turns: number): Totals {
    let wars = 0;
    let biggestHaul = 0;
    for (const turn of this.turns(turns)) {
      wars += warsIn(turn);
      if (turn.taker !== null) biggestHaul = Math.max(biggestHaul, cardsAtStake(turn));
    }
    return { turns, wars, biggestHaul };
  }

  /** Plays on to the last turn. */
  finish(): { turns: number; ending: Ending } {
    while (!this.#ending) this.turn(this.#turns.length + 1);
    return { turns: this.#turns.length, ending: this.#ending };
  }

  /** Plays the next turn after `turns` turns. */
  protected play(turns: number): Turn {
    return playTurn(this.positionAfter(turns), this.rules);
  }
}
