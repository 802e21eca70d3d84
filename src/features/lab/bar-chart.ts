import { html, svg, type TemplateResult } from 'lit-html';
import { roundStep } from '../../simulation/statistics.ts';
import { times } from '../../view/widgets/times.ts';
import './bar-chart.css';
import { t } from './messages/index.ts';

/** Text at a place along the x axis, which is counted in bars. */
export interface Mark {
  readonly at: number;
  readonly text: string;
}

export interface BarChart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** A share is null where there were no games to take it from. */
  readonly bars: readonly { readonly name: string; readonly share: number | null }[];
  /** The y axis reaches at least this share, so that two charts can have one scale. */
  readonly tallest: number;
  readonly ticks: readonly Mark[];
  /** Upright lines through the chart. */
  readonly lines: readonly Mark[];
  readonly showValues: boolean;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [54, 336, 10, 160];

/** A chart of shares, with the same figures under it as a table. */
export function barChart(chart: BarChart): TemplateResult {
  const { title, xLabel, yLabel, bars } = chart;
  return html`<figure class="bar-chart">
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 350 200" role="img" aria-label=${t().lab.chart(title)}>
      ${drawing(chart)}
      <text x=${(LEFT + RIGHT) / 2} y="195">${xLabel}</text>
      <text transform="translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)">${yLabel}</text>
    </svg>
    <details>
      <summary>${t().lab.asTable}</summary>
      <table>
        <tr>
          <th>${xLabel}</th>
          <th>${yLabel}</th>
        </tr>
        ${bars.map(
          ({ name, share }) =>
            html`<tr>
              <td>${name}</td>
              <td>${share === null ? '–' : t().percent(share, 1)}</td>
            </tr>`,
        )}
      </table>
    </details>
  </figure>`;
}

function drawing({ bars, tallest, ticks, lines, showValues }: BarChart): TemplateResult {
  const step = roundStep((tallest * 100) / 5) / 100;
  const levels = Math.ceil(tallest / step);
  const x = (at: number): number => LEFT + ((RIGHT - LEFT) * at) / bars.length;
  const y = (share: number): number => BOTTOM - ((BOTTOM - TOP) * share) / (levels * step);

  const level = (place: number): TemplateResult => svg`
    <path class="level" d="M${LEFT} ${y(place * step)}H${RIGHT}" />
    <text class="on-y" x=${LEFT - 5} y=${y(place * step) + 4}>${t().percent(place * step)}</text>`;
  const bar = ({ share }: { share: number | null }, place: number): TemplateResult | null =>
    share === null
      ? null
      : svg`
    <path class="bar" d="M${x(place + 0.08)} ${BOTTOM}V${y(share)}H${x(place + 0.92)}V${BOTTOM}" />
    ${showValues ? svg`<text class="value" x=${x(place + 0.5)} y=${Math.max(y(share) - 5, TOP)}>${t().percent(share)}</text>` : null}`;
  const line = ({ at }: Mark, place: number): TemplateResult =>
    svg`<path class="line" d="M${x(at)} ${TOP + place * 16}V${BOTTOM}" />`;
  // A label stands on whichever side of its line has more room.
  const label = ({ at, text }: Mark, place: number): TemplateResult => svg`
    <text class="value ${at > bars.length * 0.6 ? 'before' : 'after'}" x=${x(at)} y=${TOP + 10 + place * 16}>&nbsp;${text}&nbsp;</text>`;

  return svg`${times(levels + 1, level)} ${bars.map(bar)} ${lines.map(line)} ${lines.map(label)}
    ${ticks.map(({ at, text }) => svg`<text x=${x(at)} y=${BOTTOM + 16}>${text}</text>`)}`;
}
