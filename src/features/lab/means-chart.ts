import { html, svg, type TemplateResult } from 'lit-html';
import { roundStep } from '../../simulation/statistics.ts';
import { times } from '../../view/widgets/times.ts';
import type { Content } from '../../view/widgets/words.ts';
import './means-chart.css';
import { t } from './messages/index.ts';
import { SAMPLES, type Repeat } from './repeats.ts';
import { LETTERS } from './results.ts';

const HEIGHT = 44;

/** A row of dots for each size of sample, all on one scale, so that they are seen to close in. */
export function meansChart(repeats: readonly Repeat[]): Content {
  if (repeats.length === 0) return '';
  const words = t().lab;
  const most = Math.max(1, ...repeats.flatMap(knownMeans));
  const step = roundStep(most / 5);
  const steps = Math.ceil(most / step);
  const x = (turns: number): string => `${(100 * turns) / (steps * step)}%`;
  const marks = times(steps + 1, (place) => place * step);

  const row = (repeat: Repeat): TemplateResult => {
    const means = knownMeans(repeat);
    const dot = (mean: number, place: number): TemplateResult =>
      svg`<circle cx=${x(mean)} cy=${4 + ((HEIGHT - 8) * place) / SAMPLES} r="3" />`;
    const range = [Math.min(...means), Math.max(...means)].map((end) => t().number(end, 1));
    return html`<li class="trial-${repeat.trial}">
      <p>
        <b class="letter">${LETTERS[repeat.trial]}</b> ${words.samples(means.length, repeat.games)}
        <span class="note"
          >${words.fromDeal(repeat.from)}${means.length > 0 ? `, ${words.meansFrom(range)}` : ''}</span
        >
      </p>
      <svg height=${HEIGHT} aria-hidden="true">
        ${marks.map((turns) => svg`<line x1=${x(turns)} x2=${x(turns)} y2="100%" />`)}
        ${means.map(dot)}
      </svg>
    </li>`;
  };
  return html`<figure class="means">
    <figcaption>${words.meansTitle}</figcaption>
    <ul>
      ${repeats.map(row)}
    </ul>
    <svg height="18" aria-hidden="true">
      ${marks.map((turns) => svg`<text x=${x(turns)} y="13">${t().number(turns)}</text>`)}
    </svg>
  </figure>`;
}

function knownMeans({ means }: Repeat): number[] {
  return means.filter((mean) => mean !== null);
}
