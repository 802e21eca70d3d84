import { html, type TemplateResult } from 'lit-html';
import { dayInWords } from '../../../messages/dates.ts';
import type { Player } from '../../../messages/players.ts';
import { expressionInWords } from '../../../messages/sums.ts';
import type { PairScore } from '../../../rules/arithmetic.ts';
import type { AnswerSet } from '../../../storage/current.ts';
import { factsToPractise, knowledgeOf, STATES } from '../knowledge.ts';
import { t } from '../messages/index.ts';
import { gridsFor, gridView } from './grids.ts';

const LAST_GAMES = 6;

/** How one child's last games went, what they should practise, and what they know. */
export function childPage({ name }: Player, work: readonly AnswerSet[]): TemplateResult {
  const words = t().progress;
  const knowledge = knowledgeOf(work);
  const toPractise = factsToPractise(knowledge);
  const grids = gridsFor([...knowledge.values()].map(({ fact }) => fact));
  return html`<div class="child for-paper">
    <h2><bdi>${name}</bdi></h2>
    <section>
      <h3>${words.lastGames}</h3>
      <ul class="last-games">
        ${work.slice(-LAST_GAMES).reverse().map(game)}
      </ul>
    </section>
    <section>
      <h3>${words.toPractise}</h3>
      ${
        toPractise.length > 0
          ? html`<ul class="to-practise">
              ${toPractise.map((fact) => html`<li>${expressionInWords(fact)}</li>`)}
            </ul>`
          : html`<p>${words.nothingToPractise}</p>`
      }
    </section>
    <ul class="grid-key">
      ${STATES.map((state) => html`<li><span class=${state}></span>${words[state]}</li>`)}
    </ul>
    <div class="fact-grids">
      ${grids.map((grid) => html`<div>${gridView(grid, knowledge)}</div>`)}
    </div>
  </div>`;
}

function game({ answers }: AnswerSet): TemplateResult {
  const time = answers[0]?.time ?? 0;
  const { sums, practice } = t();

  return html`<li>
    <span>${dayInWords(time)}</span>
    <span>${sums.names[answers[0]?.operation as PairScore]}</span>
    <b>${practice.outOf(answers.filter(({ right }) => right).length, answers.length)}</b>
  </li>`;
}
