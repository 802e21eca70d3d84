import { html, nothing, type TemplateResult } from 'lit-html';
import type { BySeat } from '../../rules/seats.ts';
import { words, type Content } from '../../view/widgets/words.ts';
import type { StepName } from './algorithm.ts';
import { LINES, wordsOf, type Line } from './lines.ts';
import { t } from './messages/index.ts';
import './outline.css';
import type { Trace } from './trail.ts';

export function outline(trace: Trace, names: BySeat<string>): TemplateResult {
  function item(line: Line): TemplateResult {
    const { number, step, inside } = line;
    const [keyword, rest] = wordsOf(line);
    return html`<li aria-current=${step && trace.isAt(step) ? 'step' : nothing}>
      <div class=${step ? trace.classesOf(step) : 'step'}>
        <span class="number">${number}</span>
        <div><b>${keyword}</b>${rest} ${step && remarks(step)}</div>
      </div>
      ${
        inside.length > 0
          ? html`<ol>
              ${inside.map(item)}
            </ol>`
          : nothing
      }
    </li>`;
  }

  function remarks(step: StepName): Content {
    const [visit, difference] = [trace.lastVisit(step), trace.difference(step)];
    return [
      difference && html`<p><span class="tag">${t().help.houseRule}</span> ${difference}</p>`,
      visit?.values ? html`<p class="values">${words(visit.note, names)}</p>` : '',
    ];
  }

  return html`<ol aria-label=${t().algorithm.outline}>
    ${LINES.map(item)}
  </ol>`;
}
