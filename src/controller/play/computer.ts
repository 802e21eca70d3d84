import { effect } from '@preact/signals-core';
import { warsIn } from '../../rules/report.ts';
import { think } from '../../variants/tactics/levels.ts';
import { goOf, isTactics, pickerOf } from '../../variants/tactics/moves.ts';
import { visibleState } from '../../variants/tactics/visible.ts';
import { isBetweenTurns, noneAreUp, waitingFor } from './cursor.ts';
import type { Match } from './match.ts';
import { canMove, HISTORY_MOVES, type Command } from './moves.ts';
import { flipOnTimer, type TimerParts } from './timer.ts';

/** A moment's thought before the computer flips. */
export const BEAT = 400;
/** The tab that is being played in goes first. If it has been closed, another steps in. */
const AFTER_OTHER_TAB = 8 * BEAT;

/** Computers flip after every person has. With no person left to wait for, they play on. */
export function playForComputers(parts: TimerParts): void {
  flipOnTimer(parts, (match) => waitToFlip(match, parts.controller.lastCommand));
  pickOnTimer(parts, (match) => waitToPick(match, parts.controller.lastCommand));
}

export function onlyComputersWait({ players, game, cursor }: Match): boolean {
  return waitingFor(game, cursor).every((seat) => players[seat].computer);
}

function waitToFlip(match: Match, last: Command['type']): number | null {
  const { game, cursor, stoppedAt } = match;
  const hasCards = waitingFor(game, cursor).length > 0 && pickerOf(match) === null;
  if (stoppedAt !== null || !hasCards || !onlyComputersWait(match)) return null;
  // They would only play again what was just taken back.
  if (HISTORY_MOVES.includes(last) && isBetweenTurns(cursor)) return null;
  if (last === 'follow') return AFTER_OTHER_TAB;
  return noneAreUp(cursor) ? 2 * BEAT : BEAT;
}

function waitToPick(match: Match, last: Command['type']): number | null {
  const { game, cursor, stoppedAt } = match;
  const isReplay = last === 'go-to' && onlyComputersWait(match) && canMove(match, 'redo');
  if (stoppedAt !== null || isReplay) return null;
  if (last === 'follow') return AFTER_OTHER_TAB;
  // A lead sweeps the last turn away, so that is given time to be seen.
  const onTable = isBetweenTurns(cursor) && game.turn(cursor.turn);
  if (!onTable) return BEAT;
  return (warsIn(onTable) > 0 ? 6 : 3) * BEAT;
}

/** It thinks in short spells, so that the page is drawn between them. */
function pickOnTimer(
  { controller, ready, schedule }: TimerParts,
  waitFor: (match: Match) => number | null,
): void {
  effect(() => {
    const { match } = controller;
    if (!ready.value || !match || !isTactics(match)) return undefined;
    const picker = pickerOf(match);
    const wait = picker !== null && match.players[picker].computer ? waitFor(match) : null;
    if (picker === null || wait === null) return undefined;

    const { turn, made } = goOf(match);
    const thinking = think(
      match.players[picker].level ?? 'easy',
      visibleState(match.game, turn, made),
    );
    const goOn = (): void => {
      const { done, value: place } = thinking.next();
      if (done) controller.send({ type: 'pick', place });
      else cancel = schedule(goOn, 0);
    };
    let cancel = schedule(goOn, wait);
    return () => cancel();
  });
}
