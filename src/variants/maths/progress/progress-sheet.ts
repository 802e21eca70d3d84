import { computed, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { alphabetically } from '../../../messages/players.ts';
import { expressionInWords } from '../../../messages/sums.ts';
import type { Operation } from '../../../rules/card.ts';
import type { Sheet } from '../../../view/shell/feature.ts';
import type { SheetContent } from '../../../view/shell/loading.ts';
import { button, fileButton, select } from '../../../view/widgets/fields.ts';
import { icon, printButton } from '../../../view/widgets/icons.ts';
import { note, type Content } from '../../../view/widgets/words.ts';
import type { VariantParts } from '../../app-variant.ts';
import { t } from '../messages/index.ts';
import { childPage } from './child-page.ts';
import { classSummary, operationOf, type Child, type ClassSummary } from './class-summary.ts';
import { classTable, stateKey } from './class-table.ts';
import { writeAnswersCsv } from './csv.ts';
import { OPERATIONS } from './grids.ts';
import { practiseButton } from './lesson-sheet.ts';
import './progress.css';

const MOST_MISSED = 8;

/** The section of a player's page that has their facts. */
export function factsSection(child: Child, parts: VariantParts): Content {
  return [
    childPage(child, parts),
    html`<div class="buttons">${button(t().sheets.print, parts.device.print)}</div>`,
  ];
}

/** The class at a glance. */
export function progressSheet(parts: VariantParts): SheetContent {
  const { navigation, store, device, openPlayer, addFiles } = parts;
  const children = computed((): Child[] =>
    [...store.answers.byPlayer.value].sort(([one], [other]) => alphabetically(one, other)),
  );
  const chosen = signal<Operation | null>(null);
  /** The operations that have answers, the one that was played last first. */
  const played = computed(() => {
    const games = children.value.flatMap(([, own]) => own);
    const latest = (operation: Operation): number =>
      games.reduce(
        (time, game) =>
          operationOf(game) === operation ? Math.max(time, game.answers[0]?.time ?? 0) : time,
        -1,
      );
    return OPERATIONS.map((operation) => ({ operation, time: latest(operation) }))
      .filter(({ time }) => time >= 0)
      .sort((one, other) => other.time - one.time)
      .map(({ operation }) => operation);
  });
  const operation = computed(
    () => played.value.find((each) => each === chosen.value) ?? played.value[0],
  );
  const summary = computed(() => operation.value && classSummary(children.value, operation.value));

  const download = (): void =>
    device.download('war-answers.csv', writeAnswersCsv(children.value, device.locale), 'text/csv');
  const addButton = (): Content => fileButton(t().progress.addFiles, addFiles, true);

  const pages: Sheet = {
    kind: 'progress child-pages',
    title: () => t().progress.printAll,
    tools: () => printButton(device.print),
    view: () => children.value.map((child) => childPage(child, parts)),
  };
  function printAll(): void {
    navigation.openCover(pages);
    device.print();
  }

  function mostMissed({ mostMissed, rows }: ClassSummary): Content {
    const words = t().progress;
    const top = mostMissed.slice(0, MOST_MISSED);
    const item = ({ fact, children }: (typeof top)[number]): Content =>
      html`<li class="fact-chip">
        ${expressionInWords(fact)}
        ${rows.length > 1 ? html`<small role="img" aria-label=${words.children(children)} title=${words.children(children)}>${icon('person')}${children}</small>` : ''}
      </li>`;
    return html`<section class="most-missed paper">
      <h3>${words.mostMissed}</h3>
      ${
        top.length > 0
          ? html`<ul aria-label=${words.mostMissed}>
              ${top.map(item)}
            </ul>`
          : html`<p>${words.nothingToPractise}</p>`
      }
      ${practiseButton(
        top.map(({ fact }) => fact),
        parts,
      )}
    </section>`;
  }

  function operationField(): Content {
    if (store.sync.isReading.value || !operation.value) return '';
    return select({
      label: t().maths.game,
      values: OPERATIONS.filter((each) => played.value.includes(each)),
      value: operation.value,
      words: (each) => t().sums.names[each],
      change: (each) => (chosen.value = each),
    });
  }

  function view(): Content {
    const words = t().progress;
    if (store.sync.isReading.value) return html`<p>${words.loading}</p>`;
    if (!summary.value)
      return html`<section class="how-to-begin paper">
        <h3>${words.none}</h3>
        <ol>
          ${words.howToBegin.map((step) => html`<li>${step}</li>`)}
        </ol>
        ${addButton()} ${note(words.about)}
      </section>`;
    return html`<div class="class-tools">
        ${addButton()} ${button(words.printAll, printAll)} ${button(words.download, download)}
      </div>
      ${mostMissed(summary.value)} ${stateKey()} ${classTable(summary.value.rows, openPlayer)}
      ${note(words.about)}`;
  }

  return { tools: operationField, view };
}
