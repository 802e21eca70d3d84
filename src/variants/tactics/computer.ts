import { effect } from '@preact/signals-core';
import { AFTER_OTHER_TAB, BEAT, onlyComputersWait } from '../../controller/play/computer.ts';
import { isBetweenTurns } from '../../controller/play/cursor.ts';
import type { Match } from '../../controller/play/match.ts';
import { canMove, type MatchChange } from '../../controller/play/moves.ts';
import type { TimerParts } from '../../controller/play/timer.ts';
import { warsIn } from '../../rules/report.ts';
import { think, type LevelId } from './levels.ts';
import { goOf, isTactics, pickerOf, pickMove } from './moves.ts';
import { visibleState } from './visible.ts';

/** Picks for the computer when it is its go. It thinks in short steps, so that the page stays responsive. */
export function pickForComputers({ controller, ready, schedule }: TimerParts): void {
  effect(() => {
    const { match } = controller;
    if (!ready.value || !match || !isTactics(match)) return undefined;
    const picker = pickerOf(match);
    if (picker === null || !match.players[picker].computer) return undefined;
    const delay = delayBeforePick(match, controller.lastChange);
    if (delay === null) return undefined;

    const { turn, made } = goOf(match);
    const level = (match.players[picker].level?.id ?? 'easy') as LevelId;
    const thinking = think(level, visibleState(match.game, turn, made));
    const step = (): void => {
      const { done, value: place } = thinking.next();
      if (done) controller.send(pickMove(place));
      else cancel = schedule(step, 0);
    };
    let cancel = schedule(step, delay);
    return () => cancel();
  });
}

function delayBeforePick(match: Match, last: MatchChange['type']): number | null {
  const { game, cursor } = match;
  const isReplay = last === 'go-to' && onlyComputersWait(match) && canMove(match, 'redo');
  if (isReplay) return null;
  if (last === 'follow') return AFTER_OTHER_TAB;
  // A lead sweeps the last turn away, so that is given time to be seen.
  const onTable = isBetweenTurns(cursor) && game.turn(cursor.turn);
  if (!onTable) return BEAT;
  return (warsIn(onTable) > 0 ? 6 : 3) * BEAT;
}
