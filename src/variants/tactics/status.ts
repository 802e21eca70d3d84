import { isBetweenTurns, isWarCalled, roundAt } from '../../controller/play/cursor.ts';
import { lastTurnsLeft, turnInView } from '../../controller/playback/scene.ts';
import { duringTurn } from '../../controller/playback/status.ts';
import { describeTurn, shown } from '../../messages/narration.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Round } from '../../rules/report.ts';
import type { Seat } from '../../rules/seats.ts';
import { uncatchable } from './finish.ts';
import { t } from './messages/index.ts';
import { lastPicker, pickerOf, type TacticsMatch } from './moves.ts';
import { tipFor } from './tips.ts';

export interface StatusOptions {
  /** Whether a computer is waiting for Play on. */
  readonly isHeld?: boolean;
  readonly hasTips?: boolean;
}

/** Names each card as it is played, and says whose go it is. */
export function tacticsStatus(
  match: TacticsMatch,
  { isHeld, hasTips }: StatusOptions = {},
): Phrase {
  const { game, cursor, players } = match;
  const [words, picker] = [t().tactics, pickerOf(match)];
  const decided = isBetweenTurns(cursor) && game.turn(cursor.turn);
  const toGo = decided && lastTurnsLeft(match);
  const happened = sentences(
    lastCardPlayed(match),
    decided && describeTurn(decided, game.rules),
    toGo && [t().table.toGo(toGo)],
  );
  if (picker === null)
    return sentences(happened, duringTurn(match, roundAt(game, cursor) as Round));
  if (isHeld) return sentences(happened, words.waits(picker));
  const go = players[picker].computer ? words.thinks(picker) : words.go(picker);
  return sentences(happened, go, advice(match, picker, hasTips));
}

/** The first turn brings in the rival, or says how to play. Later there is a tip, or word that the game is decided. */
function advice(match: TacticsMatch, picker: Seat, hasTips = false): Phrase | null {
  const { players, cursor } = match;
  const winner = uncatchable(match);
  if (winner !== null) return t().tactics.uncatchable(winner);
  if (cursor.turn === 0) {
    const rival = players[picker].level ?? players.find(({ level }) => level)?.level;
    return [rival?.habit() ?? t().tactics.howTo];
  }
  const tip = hasTips && !players[picker].computer && tipFor(match);
  return tip ? [t().tips[tip]] : null;
}

/** With two players the result of a turn already names both cards, so this returns false. */
function lastCardPlayed(match: TacticsMatch): Phrase | false {
  const { game, cursor } = match;
  const seat = lastPicker(match);
  const rounds = game.turn(turnInView(match))?.rounds ?? [];
  const isPicking = cursor.round === 0 && !isBetweenTurns(cursor);
  const isJudged = isBetweenTurns(cursor)
    ? rounds.length === 1
    : cursor.round === 1 && isWarCalled(cursor);
  if (seat === null || !rounds[0] || !(isPicking || (isJudged && game.rules.players > 2)))
    return false;
  return t().tactics.plays(seat, shown(rounds[0], seat, game.rules));
}

function sentences(...some: (Phrase | false | null | undefined | 0)[]): Phrase {
  return some.flatMap((each) => (each && each.length > 0 ? [' ', ...each] : [])).slice(1);
}
