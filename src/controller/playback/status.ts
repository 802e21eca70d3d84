import { t } from '../../messages/messages.ts';
import {
  against,
  describeEnding,
  describeTurn,
  describeWar,
  shown,
} from '../../messages/narration.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { pileSizes } from '../../rules/dealing.ts';
import { playersIn, type Round } from '../../rules/report.ts';
import { alone } from '../../rules/seats.ts';
import {
  isTactics,
  lastPicker,
  pickerOf,
  type TacticsMatch,
} from '../../variants/tactics/moves.ts';
import { onlyComputersWait } from '../play/computer.ts';
import { allAreUp, isBetweenTurns, isWarCalled, roundAt, waitingFor } from '../play/cursor.ts';
import { endingOf, type Match } from '../play/match.ts';
import { canMove } from '../play/moves.ts';
import { isLastFrame, type Frame } from './frames.ts';
import { lastTurnsLeft, turnInView } from './scene.ts';

/** What just happened, and whose move it is. It is empty while the last cards are turning. */
export function statusOf(frame: Frame): Phrase {
  const { match, kind, landing } = frame;
  if (landing || (kind === 'flip' && !isLastFrame(frame) && allAreUp(match.cursor))) return [];
  const round = roundAt(match.game, match.cursor);
  if (isTactics(match) && !endingOf(match)) return inTactics(match, frame);
  return round && !isBetweenTurns(match.cursor) ? duringTurn(match, round) : betweenTurns(frame);
}

/** Each card is told as it is played, and the first turn says how to play. */
function inTactics(match: TacticsMatch, { kind }: Frame): Phrase {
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

/** Between two, a verdict or a tie names both cards. A war's are told in the usual way. */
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

function duringTurn({ game, cursor }: Match, round: Round): Phrase {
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
    return people.length === 1 ? words.firstFlipAlone : words.firstFlip(people);
  }

  const outcome = describeTurn(turn, game.rules);
  const ending = endingOf(match);
  if (ending)
    return say`${outcome} ${describeEnding(ending, pileSizes(game.pilesAfter(cursor.turn)))}`;
  const toGo = lastTurnsLeft(match);
  const next = goOn || (toGo && words.toGo(toGo));
  return next ? say`${outcome} ${next}` : outcome;
}
