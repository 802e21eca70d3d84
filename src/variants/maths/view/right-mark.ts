import { html } from 'lit-html';
import { isBetweenTurns } from '../../../controller/play/cursor.ts';
import type { Frame } from '../../../controller/playback/frames.ts';
import type { Side } from '../../../controller/playback/scene.ts';
import { lastRound } from '../../../rules/report.ts';
import { alone, type Seat } from '../../../rules/seats.ts';
import type { SeatProps } from '../../../view/table/pile.ts';
import type { Content } from '../../../view/widgets/words.ts';
import { t } from '../messages/index.ts';
import { hasAnswered, questionOf, yetToAnswer, type MathsMatch } from '../questions.ts';
import './right-mark.css';

export function rightMark(): Content {
  return html`<span class="right-mark" role="img" aria-label=${t().practice.right}></span>`;
}

/** Shows each child's score once they have answered, and marks what was answered rightly. */
export function withAnswers(props: SeatProps, frame: Frame): SeatProps {
  const { seat } = props;
  const showsScore = props.side.showsScore || isScoreKnown(frame, seat);
  const side = { ...props.side, showsScore };
  return { ...props, side, mark: wasAnswered(frame.match, seat, side) ? rightMark() : '' };
}

/** Show a person's score once they have answered; show a computer's while people are answering. */
function isScoreKnown({ match, kind }: Frame, seat: Seat): boolean {
  if (!match.players[seat].computer) return hasAnswered(match, seat);
  return kind !== 'flip' && yetToAnswer(match).length > 0;
}

/** Play goes on only after the right answer, so any score or winner in view was answered rightly. */
function wasAnswered(match: MathsMatch, seat: Seat, { showsScore, laid }: Side): boolean {
  const { game, cursor, players } = match;
  if (questionOf(match) === 'score')
    return !players[seat].computer && showsScore && laid.length > 0;
  const turn = questionOf(match) === 'winner' && isBetweenTurns(cursor) && game.turn(cursor.turn);
  return !!turn && alone(lastRound(turn).leaders) === seat;
}
