import { html, type TemplateResult } from 'lit-html';
import { rematch, type Match, type Request } from '../controller/match.ts';
import type { Ending } from '../rules/ending.ts';
import { headline } from '../text/narration.ts';
import { formatNumber } from '../text/numbers.ts';
import { words } from './words.ts';

/** It takes the focus, so that a held Space or Enter cannot start the next game. */
export function endHeading({ names }: Match, ending: Ending): TemplateResult {
  return html`<h2 tabindex="-1" data-focus>${words(headline(ending), names)}</h2>`;
}

export function endDetails(match: Match, deal: (request: Request) => void): TemplateResult {
  const { turns, wars, biggestHaul } = match.game.totalsAfter(match.cursor.turn);
  return html`
    <div class="again">
      <button class="primary" @click=${() => deal(rematch(match))}>Rematch</button>
    </div>
    ${figures([
      ['Turns', formatNumber(turns)],
      ['Wars', formatNumber(wars)],
      ['Biggest haul', formatNumber(biggestHaul)],
    ])}
  `;
}

function figures(entries: readonly [label: string, value: string][]): TemplateResult {
  return html`<dl class="figures">
    ${entries.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
