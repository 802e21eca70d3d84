import { html, type TemplateResult } from 'lit-html';
import { dealInWords, linkTo } from '../../../controller/setup/link.ts';
import { comparison, spoken } from '../../../messages/narration.ts';
import { namesOf } from '../../../messages/players.ts';
import { equationOf } from '../../../messages/sums.ts';
import { pairScoreOf } from '../../../rules/arithmetic.ts';
import { seatsFor, type Seat } from '../../../rules/seats.ts';
import { shortened } from '../../../view/widgets/fit.ts';
import { arithmetic } from '../../../view/widgets/sum.ts';
import { note, type Content } from '../../../view/widgets/words.ts';
import { t } from '../messages/index.ts';
import { firstAnswers, questionOf, type MathsMatch } from '../questions.ts';
import { comparisonsOf, type Comparison } from './comparisons.ts';
import './record-sheet.css';

/** As many as one page holds, and a child can still read. */
const MOST_ROWS = 40;

/** The game's sums and comparisons, for paper alone. Empty for a game that has neither sums nor questions. */
export function recordSheet(match: MathsMatch): Content {
  const { game, players, practice } = match;
  const { rules } = game;
  if (!pairScoreOf(rules) && !practice) return '';
  const words = t().recordSheet;
  const seats = seatsFor(players.length);

  // With no questions there are no misses to look for in later turns.
  const all = comparisonsOf(match, !practice ? MOST_ROWS + 1 : Infinity);
  const isMissed = ({ missedWinner, missedBy }: Comparison): boolean =>
    missedWinner || missedBy.length > 0;
  const kept = new Set(
    [...all.filter(isMissed), ...all.filter((each) => !isMissed(each))].slice(0, MOST_ROWS),
  );

  // In a long game, stacked fractions would be too small to read.
  const isRoomy = kept.size <= 16;
  const cell = (text: string, missed: boolean): TemplateResult =>
    html`<td class=${missed ? 'missed' : ''}>${isRoomy ? arithmetic(text) : text}</td>`;
  const played = ({ round }: Comparison, seat: Seat): string => {
    const up = round.plays[seat]?.up;
    return !up ? '' : pairScoreOf(rules) ? equationOf(up, rules) : spoken(round, seat, rules);
  };
  const row = (each: Comparison): TemplateResult =>
    html`<tr>
      <th>${each.isWar ? words.war : each.turn}</th>
      ${seats.map((seat) => cell(played(each, seat), each.missedBy.includes(seat)))}
      ${cell(comparison(each.round, rules), each.missedWinner)}
    </tr>`;
  const score = (seat?: Seat): TemplateResult => {
    const given =
      seat === undefined && questionOf(match) !== 'winner' ? [] : firstAnswers(match, seat);
    return html`<td>
      ${given.length > 0 ? t().practice.outOf(given.filter(Boolean).length, given.length) : ''}
    </td>`;
  };

  return html`<article
    class="record-sheet for-paper"
    .style=${`--lines: ${(kept.size + 3) * (isRoomy ? 1.4 : 1)}`}
  >
    <h3>${words.title} <span>${words.date}</span></h3>
    ${note(dealInWords(linkTo(match)))}
    <table class=${players.length === 2 ? '' : rules.score === 'digits' ? 'wordy' : 'crowded'}>
      <tr>
        <th>${words.turn}</th>
        ${namesOf(players).map((name) => html`<th><bdi>${shortened(name, 10)}</bdi></th>`)}
        <th>${words.comparison}</th>
      </tr>
      ${all.filter((each) => kept.has(each)).map(row)}
      ${
        !practice
          ? ''
          : html`<tr>
              <th>${t().practice.rightFirstTime}</th>
              ${seats.map(score)}${score()}
            </tr>`
      }
    </table>
    ${note(!practice ? '' : words.missed)}
    ${note(all.length > kept.size ? words.leftOut(MOST_ROWS) : '')}
  </article>`;
}
