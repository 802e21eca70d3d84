import { signal } from '@preact/signals-core';
import type { Controller } from '../../controller/controller.ts';
import { allAreUp, isBetweenTurns, noneAreUp, type Cursor } from '../../controller/play/cursor.ts';
import { isStopped, type Match } from '../../controller/play/match.ts';
import type { Messages } from '../../messages/en.ts';
import { awaitsAnswer } from '../../variants/maths/questions.ts';
import type { StepName } from './algorithm.ts';
import { t } from './messages/index.ts';
import { dealingVisits, turnVisits, type Visit } from './visits.ts';

/** A place in the visits of one turn, where turn 0 is the dealing. */
interface Place {
  readonly turn: number;
  readonly index: number;
}

/** Follows the match through the flowchart, and can lead it on by one step. */
export class Walk {
  /** Where Step has got to. Any other move of the cursor makes it stale. */
  readonly #stepped = signal<(Place & { readonly cursor: Cursor }) | null>(null);

  constructor(private readonly controller: Controller) {}

  /** The steps of this turn so far, the current one last. The first turn includes the dealing. */
  path(match: Match): Visit[] {
    const { turn, index } = this.#place(match);
    const dealing = turn === 1 ? visitsOf(match, 0) : [];
    return [...dealing, ...visitsOf(match, turn).slice(0, index + 1)];
  }

  canStep(match: Match): boolean {
    return !isStopped(match) && !awaitsAnswer(match) && this.#next(match) !== null;
  }

  step(match: Match): void {
    const place = this.canStep(match) && this.#next(match);
    const visit = place && visitsOf(match, place.turn)[place.index];
    if (!place || !visit) return;

    const halfLaid = match.cursor.flipped[0] !== match.cursor.flipped[1];
    // This brings the table to where the step leaves it, and does nothing if it is there already.
    this.controller.send({ type: allAreUp(visit.cursor) ? 'lay' : 'judge' });
    // With one card up, the press only finishes the step in hand.
    if (!halfLaid) this.#stayAt(place);
  }

  isDealing(match: Match): boolean {
    const { turn, index } = this.#place(match);
    return turn === 0 && index > 0 && this.#next(match)?.turn === 0;
  }

  finishDealing(match: Match): void {
    this.#stayAt({ turn: 0, index: visitsOf(match, 0).length - 1 });
  }

  /** The step that follows the start form: the shuffle, or for given piles the first flip. */
  begin(match: Match): void {
    const index = visitsOf(match, 0).findIndex(({ step }) => step === 'shuffle');
    if (index >= 0) this.#stayAt({ turn: 0, index });
    else this.step(match);
  }

  #stayAt(place: Place): void {
    const { match } = this.controller;
    this.#stepped.value = match && { ...place, cursor: match.cursor };
  }

  #next(match: Match): Place | null {
    const { turn, index } = this.#place(match);
    if (visitsOf(match, turn)[index + 1]) return { turn, index: index + 1 };
    return match.game.turn(turn + 1) ? { turn: turn + 1, index: 0 } : null;
  }

  #place(match: Match): Place {
    const stepped = this.#stepped.value;
    return stepped?.cursor === match.cursor ? stepped : restingPlace(match);
  }
}

/** One step asks for its turn's visits many times. The dealing's are filed under the game. */
const knownVisits = new WeakMap<object, { words: Messages; visits: readonly Visit[] }>();

function visitsOf({ game }: Match, turn: number): readonly Visit[] {
  const key = game.turn(turn) ?? game;
  const known = knownVisits.get(key);
  if (known?.words === t()) return known.visits;
  const visits = turn === 0 ? dealingVisits(game) : turnVisits(game, turn);
  knownVisits.set(key, { words: t(), visits });
  return visits;
}

const BETWEEN_TURNS: readonly StepName[] = [
  'start',
  'take',
  'showWinner',
  'showDraw',
  'showEndless',
];

/** In ordinary play, the step that best says what the table shows. */
function restingPlace(match: Match): Place {
  const { cursor } = match;
  const turn = isBetweenTurns(cursor) ? cursor.turn : cursor.turn + 1;
  const visits = visitsOf(match, turn);
  const inRound = (up: boolean) => (visit: Visit) =>
    visit.cursor.turn === cursor.turn &&
    visit.cursor.round === cursor.round &&
    allAreUp(visit.cursor) === up;

  if (!noneAreUp(cursor)) return { turn, index: visits.findIndex(inRound(true)) };
  if (cursor.round > 0) return { turn, index: visits.findLastIndex(inRound(false)) };
  const shown = visits.findLastIndex(({ step }) => BETWEEN_TURNS.includes(step));
  return { turn, index: Math.max(shown, 0) };
}
