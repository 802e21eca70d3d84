import { effect } from '@preact/signals-core';
import { AFTER_OTHER_TAB, BEAT } from '../../controller/play/computer.ts';
import { isBetweenTurns } from '../../controller/play/cursor.ts';
import type { Match } from '../../controller/play/match.ts';
import type { MatchChange } from '../../controller/play/moves.ts';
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
    if (isHeld(match, controller.lastChange)) return undefined;
    const delay = delayBeforePick(match, controller.lastChange);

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

/** While somebody looks at a turn in History, a computer whose go it is waits for Play on. */
export function isHeld(match: Match, last: MatchChange['type']): boolean {
  const picker = pickerOf(match);
  return last === 'go-to' && picker !== null && match.players[picker].computer;
}

function delayBeforePick({ game, cursor }: Match, last: MatchChange['type']): number {
  if (last === 'follow') return AFTER_OTHER_TAB;
  // A lead sweeps the last turn away, so that is given time to be seen.
  const onTable = isBetweenTurns(cursor) && game.turn(cursor.turn);
  if (!onTable) return BEAT;
  return (warsIn(onTable) > 0 ? 6 : 3) * BEAT;
}
