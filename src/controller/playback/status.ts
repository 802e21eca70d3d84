import { t } from '../../messages/messages.ts';
import {
  against,
  describeEnding,
  describeTurn,
  describeWar,
  shown,
} from '../../messages/narration.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { cardsLeftOver, pileSizes } from '../../rules/dealing.ts';
import { playersIn, type Round } from '../../rules/report.ts';
import { alone } from '../../rules/seats.ts';
import { allAreUp, isBetweenTurns, isWarCalled, roundAt, waitingFor } from '../play/cursor.ts';
import { endingOf, isStopped, type Match } from '../play/match.ts';
import { isLastFrame, type Frame } from './frames.ts';
import { lastTurnsLeft } from './scene.ts';

/** What just happened, and whose move it is. It is empty while the last cards are turning. */
export function statusOf(frame: Frame): Phrase {
  const { match } = frame;
  if (areCardsMoving(frame)) return [];
  if (match.stoppedAt !== null && !isStopped(match))
    return [t().table.stoppedAfter(match.stoppedAt)];
  const round = roundAt(match.game, match.cursor);
  return round && !isBetweenTurns(match.cursor) ? duringTurn(match, round) : betweenTurns(frame);
}

export function areCardsMoving(frame: Frame): boolean {
  const { match, kind, landing } = frame;
  return !!landing || (kind === 'flip' && !isLastFrame(frame) && allAreUp(match.cursor));
}

export function duringTurn({ game, cursor }: Match, round: Round): Phrase {
  if (allAreUp(cursor)) return say`${against(round, game.rules)}.`;
  const tie = roundAt(game, { ...cursor, round: cursor.round - 1 });
  if (tie && isWarCalled(cursor)) return describeWar(tie, round, game.rules);

  const next = t().table.flipsNext(waitingFor(game, cursor));
  const first = alone(playersIn(round).filter((seat) => cursor.flipped[seat]));
  if (first === null) return next;
  const shows =
    game.rules.score === 'rank' && !game.rules.operation ? t().table.shows : t().table.showsSum;
  return say`${shows(first, shown(round, first, game.rules))} ${next}`;
}

function betweenTurns({ match, kind }: Frame): Phrase {
  const { game, cursor, players } = match;
  const words = t().table;
  const people = waitingFor(game, cursor).filter((seat) => !players[seat].computer);
  const turn = game.turn(cursor.turn);
  // Computers do not play again what has been taken back.
  const goOn =
    people.length === 0 && kind === 'jump' && words.goOn(t().controls.flipAll(players.length));
  if (!turn) {
    if (people.length === 0) return goOn || words.computersOnly;
    const first = people.length === 1 ? words.firstFlipAlone : words.firstFlip(people);
    const unused = game.setup.piles ? 0 : cardsLeftOver(game.rules);
    return unused > 0 ? say`${first} ${words.unused(unused)}` : first;
  }

  const outcome = describeTurn(turn, game.rules);
  const ending = endingOf(match);
  if (ending)
    return say`${outcome} ${describeEnding(ending, pileSizes(game.pilesAfter(cursor.turn)), { afterTurn: true })}`;
  const toGo = lastTurnsLeft(match);
  const next = goOn || (toGo && words.toGo(toGo));
  return next ? say`${outcome} ${next}` : outcome;
}
