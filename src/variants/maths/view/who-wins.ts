import { batch, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { roundAt, type Cursor } from '../../../controller/play/cursor.ts';
import type { Session } from '../../../controller/session.ts';
import { against, cardName, spoken } from '../../../messages/narration.ts';
import type { HouseRules } from '../../../rules/house-rules.ts';
import { playersIn, playOf, type Round } from '../../../rules/report.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { Overlay } from '../../../view/table/live-table.ts';
import { t } from '../messages/index.ts';
import { answerKey, awaitsAnswer, guess, questionOf, type MathsMatch } from '../questions.ts';
import { numberLine } from './number-line.ts';
import { picture } from './pictures.ts';
import './who-wins.css';

/** For young children: once the cards are up, the child says which wins. */
export function whoWins({
  controller,
}: Pick<Session, 'controller'>): (match: MathsMatch) => Overlay | undefined {
  /** A wrong answer leaves the cursor as it is, so the hint lasts just as long as the question. */
  const answered = signal<{ cursor?: Cursor; times: number }>({ times: 0 });

  return (match) => {
    const {
      game: { rules },
      cursor,
    } = match;
    const round = roundAt(match.game, cursor);
    if (!round || !awaitsAnswer(match) || questionOf(match) !== 'winner') return undefined;

    const words = t().practice;
    const wasMissed = match.practice?.answers[answerKey(cursor)] === false;
    const tries = answered.value.cursor === cursor ? answered.value.times : Number(wasMissed);
    const answer = (winner: Seat | null) => (): void =>
      batch(() => {
        answered.value = { cursor, times: tries + 1 };
        controller.send(guess(winner));
      });
    const inPairs = rules.score !== 'rank';
    const question = (inPairs ? words.questionOfPairs : words.question)(against(round, rules));
    return {
      heading: html`<h2 class="unseen" tabindex="-1" data-default-focus>${words.title}</h2>`,
      status: [tries > 0 ? `${words.opening(tries)} ${hint(round, rules)}` : question],
      changeSeat(props) {
        const { seat } = props;
        const up = round.plays[seat]?.up;
        const others = playersIn(round).flatMap((each) =>
          each === seat ? [] : [playOf(round, each).up],
        );
        const onCards = up
          ? html`<button
              class="pick"
              aria-label=${words.pick(up.map((card) => cardName(card, rules)))}
              @click=${answer(seat)}
            >
              ${tries > 0 && inPairs ? picture(up, rules, others) : ''}
            </button>`
          : '';
        return { ...props, onCards };
      },
      prompt: html`<div class="answer">
        ${tries > 0 && !inPairs ? numberLine(round, rules) : ''}
        <button class="call-war" @click=${answer(null)}>${words.war}</button>
      </div>`,
    };
  };
}

function hint(round: Round, rules: HouseRules): string {
  const words = t().practice;
  const seats = playersIn(round);
  const said = (seat: Seat): string => spoken(round, seat, rules);
  if (seats.length > 2 || rules.score !== 'rank') return words.among(seats.map(said), rules.wins);
  const [earlier = 0, later = 0] = seats.sort(
    (one, other) => playOf(round, one).score - playOf(round, other).score,
  );
  return round.leaders.length > 1
    ? words.level
    : words.order(said(later), said(earlier), rules.wins);
}
