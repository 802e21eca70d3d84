import { html } from 'lit-html';
import { comparison } from '../../../messages/narration.ts';
import { namesOf } from '../../../messages/players.ts';
import { expressionInWords, signed } from '../../../messages/sums.ts';
import { answerTo } from '../../../rules/arithmetic.ts';
import { seatsWhere, type Seat } from '../../../rules/seats.ts';
import { arithmetic } from '../../../view/widgets/sum.ts';
import { name, type Content } from '../../../view/widgets/words.ts';
import { keyOfFact, type Fact } from '../facts.ts';
import type { Knowledge } from '../knowledge.ts';
import { t } from '../messages/index.ts';
import { answersOf, firstAnswers, questionOf, type MathsMatch } from '../questions.ts';
import { comparisonsOf } from './comparisons.ts';
import './report.css';

/** For the end of a game: a word of praise for each child, or what they missed together. Empty if there is nothing to say. */
export function practiceReport(
  match: MathsMatch,
  knowledgeOf: (id: string | undefined) => ReadonlyMap<string, Knowledge>,
): Content {
  if (firstAnswers(match).length === 0) return '';
  const { rules } = match.game;
  // One fact each, however many they missed, so that there is nothing to compare.
  const child = (seat: Seat): Content => {
    const answers = answersOf(match, seat);
    const knowledge = knowledgeOf(match.players[seat].id);
    const isKnown = (fact: Fact): boolean => knowledge.get(keyOfFact(fact))?.state === 'known';
    const largestFirst = answers.toSorted((one, other) => answerTo(other) - answerTo(one));
    const fact =
      answers.findLast(({ right }) => !right) ?? largestFirst.find(isKnown) ?? largestFirst[0];
    if (!fact) return '';
    const praise = !fact.right ? 'workedAt' : isKnown(fact) ? 'knew' : 'gotRight';
    return html`<li>
      ${name(namesOf(match.players), seat, 7)}
      <p>
        ${t().practice[praise]}
        <span class="fact">${expressionInWords(fact)} = ${signed(answerTo(fact))}</span>
      </p>
    </li>`;
  };
  // The winner is picked by everyone together.
  const missed = comparisonsOf(match).filter(({ missedWinner }) => missedWinner);
  const together = toPractise(missed.map(({ round }) => comparison(round, rules)));
  const rows =
    questionOf(match) === 'score'
      ? seatsWhere(match.players, ({ computer }) => !computer).map(child)
      : together && html`<li>${together}</li>`;
  return (
    rows &&
    html`<ul class="practice-report" tabindex="0" aria-label=${t().practice.report}>
      ${rows}
    </ul>`
  );
}

function toPractise(facts: readonly string[]): Content {
  if (facts.length === 0) return '';
  return html`<p>
    ${t().practice.toPractise}
    ${[...new Set(facts)].map((fact) => html`<span class="fact">${arithmetic(fact)}</span> `)}
  </p>`;
}
