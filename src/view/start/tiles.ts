import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { minutesFor, WAY_NAMES, type Way } from '../../controller/setup/ways.ts';
import { t } from '../../messages/messages.ts';
import { ACE, KING, QUEEN, type Pile } from '../../rules/card.ts';
import { STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import { miniCards } from '../widgets/card.ts';
import './tiles.css';

/** Each tile's picture: some cards, and a sign. */
const PICTURES: Record<Way, readonly [cards: Pile, sign: string]> = {
  classic: [
    [
      { rank: KING, suit: 'H' },
      { rank: ACE, suit: 'S' },
    ],
    '',
  ],
  quick: [[{ rank: 10, suit: 'D' }], 'M14 2 5 14h6l-1 8 9-12h-6Z'],
  tactics: [[{ rank: QUEEN, suit: 'S' }], 'M9 2h4v8l8 2v6l-3 4h-8l-7-8 2-2 4 3Z'],
  whoWins: [
    [
      { rank: 3, suit: 'H' },
      { rank: 7, suit: 'C' },
    ],
    '',
  ],
  maths: [[{ rank: 6, suit: 'D' }], 'M10 4h4v6h6v4h-6v6h-4v-6H4v-4h6Z'],
};

/** The ways to play. */
export function tiles(
  chosen: Way,
  players: HouseRules['players'],
  choose: (way: Way) => void,
  longer = false,
): TemplateResult {
  const tile = (way: Way): TemplateResult => {
    const [cards, sign] = PICTURES[way];
    return html`<label class="tile ${way}">
      <input
        type="radio"
        name="way"
        .checked=${live(way === chosen)}
        @change=${() => choose(way)}
      />
      <span class="picture" aria-hidden="true">
        ${miniCards(cards, STANDARD)}
        ${sign && html`<svg class="sign" viewBox="0 0 24 24"><path d=${sign} /></svg>`}
      </span>
      <b>${t().start.tiles[way]}</b>
      <span class="note">${t().start.minutes(minutesFor(way, players, longer))}</span>
    </label>`;
  };
  return html`<div class="tiles" role="radiogroup" aria-label=${t().start.ways}>
    ${WAY_NAMES.map(tile)}
  </div>`;
}
