import { onlyComputersWait } from '../../controller/play/computer.ts';
import { isBetweenTurns, isWarCalled, roundAt } from '../../controller/play/cursor.ts';
import { canMove } from '../../controller/play/moves.ts';
import type { Frame } from '../../controller/playback/frames.ts';
import { lastTurnsLeft, turnInView } from '../../controller/playback/scene.ts';
import { duringTurn } from '../../controller/playback/status.ts';
import { t } from './messages/index.ts';
import { describeTurn, shown } from '../../messages/narration.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Round } from '../../rules/report.ts';
import { lastPicker, pickerOf, type TacticsMatch } from './moves.ts';

/** Names each card as it is played, and the first turn says how to play. */
export function tacticsStatus(match: TacticsMatch, { kind }: Frame): Phrase {
  const { game, cursor } = match;
  const [words, picker] = [t().tactics, pickerOf(match)];
  const round = roundAt(game, cursor) as Round;
  const decided = isBetweenTurns(cursor) && game.turn(cursor.turn);
  const waitsForRedo = kind === 'jump' && onlyComputersWait(match) && canMove(match, 'redo');
  const toGo = decided && lastTurnsLeft(match);
  return sentences(
    lastCardPlayed(match),
    decided && describeTurn(decided, game.rules),
    toGo && [t().table.toGo(toGo)],
    picker === null ? duringTurn(match, round) : words.go(picker),
    picker !== null && cursor.turn === 0 && [words.howTo],
    decided && waitsForRedo && t().table.goOn(t().controls.redo),
  );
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
  return some.flatMap((each) => (each ? [' ', ...each] : [])).slice(1);
}
