import { batch, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { MAX_DEAL_BYTES, playersFor, type DealText } from '../../formats/deal-text.ts';
import { decode } from '../../formats/decode.ts';
import type { Problem } from '../../formats/input-error.ts';
import { explain } from '../../messages/messages.ts';
import { namesOf } from '../../messages/players.ts';
import { mapSeats } from '../../rules/seats.ts';
import type { SheetContent } from '../../view/shell/loading.ts';
import { doneButton } from '../../view/shell/sheets.ts';
import { miniCards } from '../../view/widgets/card.ts';
import { button, bytesOf, fileButton, textField, textOf } from '../../view/widgets/fields.ts';
import { name, note, problem, type Content } from '../../view/widgets/words.ts';
import { EXAMPLES, MATHS_EXAMPLES } from './examples.ts';
import { lessonLink, type LessonParts } from './lesson.ts';
import { t } from './messages/index.ts';
import './teachers.css';

/** The teachers' sheet: first a lesson's link, and then a deal by its number, by a link, or from given piles. */
export function teachersSheet(parts: LessonParts): SheetContent {
  const { draft, navigation } = parts;
  const fileProblem = signal<Problem | null>(null);

  function type(text: string): void {
    batch(() => {
      fileProblem.value = null;
      draft.typeDeal(text);
    });
  }

  async function openFile(file: File): Promise<void> {
    const bytes = file.size > MAX_DEAL_BYTES ? null : await bytesOf(file);
    if (!bytes) fileProblem.value = { code: 'deal-too-long' };
    else if (bytes.length === 0) fileProblem.value = { code: 'empty-file' };
    else type(decode(bytes));
  }

  /** Pressed again, it gives back whatever was there before. */
  function example(label: string, piles: string): TemplateResult {
    const isShown = draft.example.value === piles;
    const toggle = (): void => {
      fileProblem.value = null;
      if (isShown) draft.hideExample();
      else draft.showExample(piles);
    };
    return html`<button aria-pressed=${isShown} @click=${toggle}>${label}</button>`;
  }

  function linkField(): Content {
    const link = draft.link.value;
    const typed = { text: draft.linkText.value, problem: link.ok ? '' : explain(link.problem) };
    const { piles, dealNumber } = draft.nextGame.value;
    return [
      textField(t().teachers.field, typed, (text) => draft.typeLink(text)),
      note(piles && dealNumber ? t().teachers.onlySeeds : ''),
    ];
  }

  function dealFields(): TemplateResult {
    const words = t().teachers;
    const [earlier, deal] = [draft.earlierText.value, draft.deal.value];
    const text = draft.dealText.value || earlier;
    const examples = Object.entries(
      draft.variant.value.name === 'maths' ? MATHS_EXAMPLES : EXAMPLES,
    ) as [keyof typeof EXAMPLES, string][];
    return html`<fieldset class="set-up stack">
      <legend>${words.heading}</legend>
      ${note(words.headingNote)} ${linkField()}
      <div class="buttons" role="group" aria-label=${words.examples}>
        ${examples.map(([name, piles]) => example(words.exampleNames[name], piles))}
      </div>
      <label>
        ${words.text} <span class="note">${earlier ? words.earlierNote : words.textNote}</span>
        <textarea
          class=${earlier ? 'earlier' : ''}
          rows="3"
          autocapitalize="off"
          spellcheck="false"
          placeholder="Ada: 7 2 A&#10;Grace: 7h 3s 4d"
          aria-invalid=${deal?.ok === false}
          .value=${live(text.replace(/\r\n?/g, '\n'))}
          @input=${(event: Event) => type(textOf(event))}
        ></textarea>
      </label>
      ${problem(fileProblem.value ? explain(fileProblem.value) : '')}
      ${earlier && button(words.useAgain, () => type(earlier))}
      ${deal && (deal.ok ? preview(deal.value) : errorView(deal.problem))}
      <div class="buttons">
        ${fileButton(words.openFile, ([file]) => void openFile(file as File))}
        ${button(words.clear, () => type(''), !text)}
      </div>
    </fieldset>`;
  }

  function errorView(why: Problem): Content {
    const players = playersFor(why);

    return [
      problem(explain(why)),
      players ? button(t().teachers.seat(players), () => draft.seatForDeal(players)) : '',
    ];
  }

  /** The piles as they were read, and what was not taken as cards. */
  function preview({ piles, title, warnings }: DealText): Content {
    const names = namesOf(draft.seating.players.value);
    return [
      mapSeats(
        piles,
        (pile, seat) =>
          html`<div class="preview">
            <p>${name(names, seat)} <span class="note">${t().cards(pile.length)}</span></p>
            ${miniCards(pile, draft.rules.value)}
          </div>`,
      ),
      note(title ? t().deal.titleLine(title.where, title.text) : ''),
      warnings.map((warning) => problem(t().deal.warning(warning))),
    ];
  }

  return {
    view: () => [lessonLink(parts), dealFields(), doneButton(navigation)],
  };
}
