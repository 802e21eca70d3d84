import { batch, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { roundAt, type Cursor } from '../../../controller/play/cursor.ts';
import type { Session } from '../../../controller/session.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { namesOf } from '../../../messages/players.ts';
import { sumOf } from '../../../messages/sums.ts';
import { expressionIn, termsOf, valueOf } from '../../../rules/arithmetic.ts';
import type { Card, Pile } from '../../../rules/card.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { Overlay } from '../../../view/table/live-table.ts';
import { cardFace } from '../../../view/widgets/card.ts';
import { textOf } from '../../../view/widgets/fields.ts';
import { afterDraw } from '../../../view/widgets/watch.ts';
import { name, words } from '../../../view/widgets/words.ts';
import { t } from '../messages/index.ts';
import { answerKey, ownAnswer, yetToAnswer, type MathsMatch } from '../questions.ts';
import type { MathsRules } from '../rules.ts';
import { hasNegatives, hintInWords } from './hint.ts';
import { digitOnKey, keypad, tidied } from './keypad.ts';
import './own-answers.css';
import { picture } from './pictures.ts';
import { rightMark } from './right-mark.ts';

/** One child's attempt at one sum. */
interface Attempt {
  readonly cursor: Cursor;
  readonly seat: Seat;
  readonly typed: string;
  readonly misses: number;
  /** Whether Check was pressed on something that is not a number. */
  readonly unreadable: boolean;
}

/** Once the cards are up, each child in turn gives their own answer. */
export function ownAnswers({
  controller,
}: Pick<Session, 'controller'>): (match: MathsMatch) => Overlay | undefined {
  const latest = signal<Attempt | null>(null);

  function check(attempt: Attempt, rules: MathsRules): void {
    // The second half of a double tap finds the answer empty.
    if (attempt.typed === '' && attempt.misses > 0) return;
    const digits = hasNegatives(rules) ? attempt.typed.replace('−', '-') : attempt.typed;
    batch(() => {
      const unreadable = !/^-?\d+$/.test(digits);
      // A right answer moves on to another attempt, so this miss is only ever seen after a wrong one.
      latest.value = {
        ...attempt,
        typed: '',
        unreadable,
        misses: attempt.misses + Number(!unreadable),
      };
      if (!unreadable) controller.send(ownAnswer(attempt.seat, Number(digits)));
    });
  }

  return (match) => {
    const { game, cursor, players, practice } = match;
    const [seat] = yetToAnswer(match);
    const up = seat !== undefined && roundAt(game, cursor)?.plays[seat]?.up;
    if (!up) return undefined;

    const { rules } = game;
    const isSame = latest.value?.cursor === cursor && latest.value.seat === seat;
    const attempt = (isSame && latest.value) || {
      cursor,
      seat,
      typed: '',
      misses: Number(practice?.answers[answerKey(cursor, seat)] === false),
      unreadable: false,
    };
    const type = (typed: string): void =>
      void (latest.value = { ...attempt, typed: tidied(typed) });
    const typeDigit = (event: KeyboardEvent): void => {
      const digit = digitOnKey(event, attempt.typed === '' && hasNegatives(rules));
      if (!digit) return;
      event.preventDefault();
      type(attempt.typed + digit);
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      check(attempt, rules);
    };
    const names = namesOf(players);
    const status = promptFor(attempt, up, rules);
    const inOrder = valueOf(up[0] as Card) === termsOf(up, rules)[0] ? up : up.toReversed();

    const done = practice?.answered.at(-1);

    const slate = (turned: boolean): unknown =>
      html`<form class="slate paper seat-${seat} ${turned ? 'turned' : ''}" @submit=${submit}>
        ${done === undefined || attempt.misses > 0 ? '' : html`<p class="done">${rightMark()} ${name(names, done, 8)}</p>`}
        <p class="asked" aria-hidden="true">${words(status, names)}</p>
        <div class="to-count" aria-hidden="true">
          ${attempt.misses > 0 ? picture(up, rules) : inOrder.map((card) => cardFace(card, rules))}
        </div>
        <p class="equation">
          ${sumOf(up, rules)} =
          <input
            data-default-focus
            inputmode="none"
            autocomplete="off"
            aria-label=${t().practice.answer(names[seat])}
            .value=${live(attempt.typed)}
            @keydown=${typeDigit}
            @input=${(event: Event) => type(textOf(event))}
            ${afterDraw(attempt.misses, (field) => field.focus())}
          />
        </p>
        ${keypad({ typed: attempt.typed, hasMinus: hasNegatives(rules), type })}
      </form>`;
    // Keyed, so that a second tap on Check does not reach the next child's.
    return {
      status,
      over: ({ seats }) =>
        html`<div class="slate-room" @mousedown=${focusAnswer}>
          ${keyed(seat, slate(seats[seat].turned))}
        </div>`,
    };
  };
}

/** Wherever a press lands, the keyboard still types the answer. */
function focusAnswer(event: Event): void {
  const field = (event.currentTarget as Element).querySelector('input');
  if (event.target !== field) event.preventDefault();
  field?.focus();
}

function promptFor({ seat, misses, unreadable }: Attempt, up: Pile, rules: MathsRules): Phrase {
  const { ownQuestion, typeANumber, tryAgain } = t().practice;
  const question = ownQuestion(seat, sumOf(up, rules));
  const prompt =
    misses === 0
      ? question
      : say`${tryAgain(misses, seat)} ${hintInWords(expressionIn(up, rules), rules)}`;
  return unreadable ? say`${prompt} ${typeANumber}` : prompt;
}
