import { html, type TemplateResult } from 'lit-html';
import { groupBy } from '../../../formats/group-by.ts';
import { dayInWords } from '../../../messages/dates.ts';
import { expressionInWords, signed } from '../../../messages/sums.ts';
import { answerTo } from '../../../rules/arithmetic.ts';
import type { AnswerSet } from '../../../storage/current.ts';
import { canScan, qrCode } from '../../../view/widgets/qr.ts';
import type { Content } from '../../../view/widgets/words.ts';
import type { Fact } from '../facts.ts';
import { factsToPractise, knowledgeOf } from '../knowledge.ts';
import { t } from '../messages/index.ts';
import './child-page.css';
import { countStates, operationOf, type Child } from './class-summary.ts';
import { stateKey } from './class-table.ts';
import { gridsFor, gridView } from './grids.ts';
import { linkToPractise, practiseButton, type PractiseParts } from './lesson-sheet.ts';

const LAST_GAMES = 6;

/** What one child knows and should practise, in words that a parent can follow. It prints on one page. */
export function childPage([{ name }, games]: Child, parts: PractiseParts): TemplateResult {
  const words = t().progress;
  const knowledge = knowledgeOf(games);
  const counts = countStates(knowledge, knowledge.size);
  // A lesson is of one operation, so the one with most to practise comes first.
  const toPractise = [
    ...groupBy(factsToPractise(knowledge), ({ operation }) => operation).values(),
  ].sort((one, other) => other.length - one.length);
  const grids = gridsFor([...knowledge.values()].map(({ fact }) => fact));
  return html`<article class="child for-paper">
    <div class="page-top">
      <h2><bdi>${name}</bdi></h2>
      <p>${dayInWords(Date.now())}</p>
    </div>
    <p class="in-short">${words.inShort(counts.known, counts.learning, counts.toPractise)}</p>
    <section class="paper">
      <h3>${words.toPractise}</h3>
      ${toPractise.map((facts) => html`<div class="missed-facts">${missedList(facts)} ${practiseButton(facts, parts)}</div>`)}
      ${toPractise[0] ? codeForHome(toPractise[0], parts.device.address.plain()) : html`<p>${words.nothingToPractise}</p>`}
    </section>
    <section class="paper">
      <h3>${words.lastGames}</h3>
      <ul class="last-games">
        ${games.slice(-LAST_GAMES).reverse().map(game)}
      </ul>
    </section>
    ${stateKey((state) => words.meanings[state])}
    <div class="fact-grids">${grids.map((grid) => gridView(grid, knowledge))}</div>
  </article>`;
}

function missedList(facts: readonly Fact[]): Content {
  return html`<ul class="to-practise">
    ${facts.map((fact) => html`<li class="fact-chip">${expressionInWords(fact)} = ${signed(answerTo(fact))}</li>`)}
  </ul>`;
}

function codeForHome(facts: readonly Fact[], page: string): Content {
  const link = linkToPractise(facts);
  if (!link || !canScan(page)) return '';
  return html`<div class="code-for-home">
    ${qrCode(page + link, t().lessonCode.qr)}
    <p>${t().progress.scanAtHome}</p>
  </div>`;
}

function game(set: AnswerSet): TemplateResult {
  const { answers } = set;
  return html`<li>
    <span>${dayInWords(answers[0]?.time ?? 0)}</span>
    <span>${t().sums.names[operationOf(set)]}</span>
    <b>${t().practice.outOf(answers.filter(({ right }) => right).length, answers.length)}</b>
  </li>`;
}
