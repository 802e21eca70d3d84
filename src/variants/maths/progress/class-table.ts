import { html, type TemplateResult } from 'lit-html';
import { dayInWords } from '../../../messages/dates.ts';
import type { Player } from '../../../messages/players.ts';
import { expressionInWords } from '../../../messages/sums.ts';
import { playerLabel } from '../../../view/widgets/animal.ts';
import type { Content } from '../../../view/widgets/words.ts';
import type { Fact } from '../facts.ts';
import { STATES, type FactState } from '../knowledge.ts';
import { t } from '../messages/index.ts';
import type { ClassRow } from './class-summary.ts';
import './class-table.css';

const MOST_FACTS = 4;

/** A row for each child. The roles are spelled out, since a phone lays the table out as a grid. */
export function classTable(
  rows: readonly ClassRow[],
  open: (player: Player) => void,
): TemplateResult {
  const words = t().progress;
  const row = ({ player, lastPlayed, recent, counts, toPractise }: ClassRow): TemplateResult =>
    html`<tr role="row">
      <th role="rowheader" scope="row">
        <button @click=${() => open(player)}>${playerLabel(player)}</button>
      </th>
      <td role="cell" class="last">
        ${lastPlayed === null ? words.notPlayed : dayInWords(lastPlayed)}
      </td>
      <td role="cell" class="recent">
        ${recent.length > 0 ? t().practice.outOf(recent.filter(Boolean).length, recent.length) : ''}
      </td>
      <td role="cell" class="states">${stateBar(counts)}</td>
      <td role="cell" class="stuck">
        ${factChips(toPractise.slice(0, MOST_FACTS))}${toPractise.length > MOST_FACTS ? html` <b>+${toPractise.length - MOST_FACTS}</b>` : ''}
      </td>
    </tr>`;
  const headings = [words.child, words.lastPlayed, words.recent, words.facts, words.toPractise];
  return html`<table role="table" class="class-table paper" aria-label=${words.class}>
    <thead role="rowgroup">
      <tr role="row">
        ${headings.map((heading) => html`<th role="columnheader" scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody role="rowgroup">
      ${rows.map(row)}
    </tbody>
  </table>`;
}

function factChips(facts: readonly Fact[]): Content {
  return facts.map((fact) => html`<span class="fact-chip">${expressionInWords(fact)}</span> `);
}

function stateBar(counts: Readonly<Record<FactState, number>>): TemplateResult {
  const label = STATES.map((state) => `${t().progress[state]} ${counts[state]}`).join(', ');
  const part = (state: FactState): Content =>
    counts[state] > 0
      ? html`<span class=${state} .style=${`flex-grow: ${counts[state]}`}></span>`
      : '';
  return html`<span class="state-bar" role="img" aria-label=${label} title=${label}
    >${STATES.map(part)}</span
  >`;
}

/** The key to the bars and the grids. */
export function stateKey(meaning: (state: FactState) => Content = () => ''): TemplateResult {
  return html`<ul class="state-key">
    ${STATES.map(
      (state) =>
        html`<li>
          <span class=${state}></span><span><b>${t().progress[state]}</b>${meaning(state)}</span>
        </li>`,
    )}
  </ul>`;
}
