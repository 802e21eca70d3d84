import { html, type TemplateResult } from 'lit-html';
import type { NextGame } from '../../controller/setup/link.ts';
import { CLASSIC } from '../../controller/setup/presets.ts';
import { resultName } from '../../messages/narration.ts';
import { changesInWords } from '../../messages/rule-words.ts';
import type { Result } from '../../rules/ending.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { seatsFor } from '../../rules/seats.ts';
import {
  interval,
  resultShares,
  summarize,
  turnsInterval,
  type Summary,
} from '../../simulation/statistics.ts';
import type { Example } from '../../simulation/tally.ts';
import type { Content } from '../../view/widgets/words.ts';
import { acesChart, lengthChart } from './charts.ts';
import type { Trial } from './experiment.ts';
import { t } from './messages/index.ts';

export const LETTERS = ['A', 'B'];

function rulesName(rules: HouseRules): string {
  return changesInWords(rules).join(' · ') || t().lab.standardRules;
}

/** The figures side by side, then whatever goes `between`, and then each trial's charts and deals. */
export function results(
  trials: readonly Trial[],
  open: (link: NextGame) => void,
  between: Content = '',
): TemplateResult {
  return html`${comparison(trials)} ${between}
    <div class="trials">
      ${trials.map(
        (trial, place) =>
          html`<section class="trial paper trial-${place}">
            <h3><b class="letter">${LETTERS[place]}</b> ${rulesName(trial.rules)}</h3>
            ${trial.tally.games > 0 ? [lengthChart(trial, trials), acesChart(trial), examples(trial, open)] : ''}
          </section>`,
      )}
    </div>`;
}

function comparison(trials: readonly Trial[]): TemplateResult {
  const { lab: words, number } = t();
  const seats = seatsFor(Math.max(...trials.map(({ rules }) => rules.players)));
  const summaries = trials.map(({ tally }) => ({
    ...summarize(tally),
    range: turnsInterval(tally),
  }));
  const row = (
    name: string,
    cell: (summary: (typeof summaries)[number]) => Content | null,
  ): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      ${summaries.map((summary, place) => html`<td class="trial-${place}">${(summary.games > 0 && cell(summary)) || '–'}</td>`)}
    </tr>`;

  return html`<div class="comparison paper">
    <table>
      <tr>
        <th scope="col">${words.results}</th>
        ${trials.map(({ rules }, place) => html`<th scope="col" class="trial-${place}"><b class="letter">${LETTERS[place]}</b> <span class="note">${rulesName(rules)}</span></th>`)}
      </tr>
      ${row(words.games, ({ games }) => number(games))}
      ${([...seats, 'draw', 'endless'] as const).map((result) => row(resultName(result), (summary) => share(summary, result)))}
      ${row(words.meanTurns, ({ turns, range }) => turns && html`${number(turns.mean, 1)} <span class="note">${range?.map((end) => number(end, 1)).join('–')}</span>`)}
      ${row(words.sd, ({ turns }) => (typeof turns?.sd === 'number' ? number(turns.sd, 1) : null))}
      ${row(words.medianTurns, ({ turns }) => turns && number(turns.median, 1))}
      ${row(words.p90, ({ turns }) => turns && number(turns.p90))}
      ${row(words.warsAGame, ({ wars }) => wars && number(wars.mean, 1))}
    </table>
    <p class="note">${words.intervals}</p>
  </div>`;
}

function share(summary: Summary, result: Result): TemplateResult | null {
  const [{ games }, hits] = [summary, new Map(summary.results).get(result)];
  if (hits === undefined) return null;
  const { percent } = t();
  // Enough decimals for the interval's ends to differ. They are rounded outwards.
  const decimals = games > 5_000_000 ? 3 : games > 50_000 ? 2 : 1;
  const steps = 10 ** (decimals + 2);
  const [low, high] = interval(hits, games);
  const from = percent(Math.floor(low * steps) / steps, decimals).replace(/\s*%/, '');
  const to = percent(Math.ceil(high * steps) / steps, decimals);
  const tiny = hits > 0 && hits / games < 1 / steps;
  return html`${tiny ? `<${percent(1 / steps, decimals)}` : percent(resultShares(summary, decimals).get(result) ?? 0, decimals)}
    <span class="note">${from}–${to}</span>
    <span class="share" .style=${`scale: ${hits / games} 1`}></span>`;
}

function examples({ rules, tally }: Trial, open: (link: NextGame) => void): TemplateResult {
  const button = (name: string, dealNumber: number, note: string): TemplateResult =>
    html`<button @click=${() => open({ dealNumber, piles: null, rules, variant: CLASSIC })}>
      ${name} <span class="note">${note}</span>
    </button>`;
  const ended = (name: string, example: Example | null): Content =>
    example ? button(name, example.deal, t().turns(example.turns)) : '';
  return html`<div class="examples">
    ${ended(t().lab.playShortest, tally.shortest)} ${ended(t().lab.playLongest, tally.longest)}
    ${tally.endlessDeal === null ? '' : button(t().lab.playEndless, tally.endlessDeal, t().deal.numbered(tally.endlessDeal))}
  </div>`;
}
