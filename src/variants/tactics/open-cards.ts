import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import { t } from '../../messages/messages.ts';
import { cardName } from '../../messages/narration.ts';
import type { Card } from '../../rules/card.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { at } from '../../view/table/layout.ts';
import type { SeatProps } from '../../view/table/pile.ts';
import { cardFace, miniCard } from '../../view/widgets/card.ts';
import { pressListeners } from '../../view/widgets/press.ts';
import type { Content } from '../../view/widgets/words.ts';
import { openBox } from './layout.ts';
import './open-cards.css';

/** In pixels. A narrower card has a large rank in place of its pips. */
const SMALLEST_FACE = 60;

/** A player's open cards in Tactics, which can be pressed on a person's own go. */
export function openCards(
  { seat, name, key, side, places }: SeatProps,
  rules: HouseRules,
  pick: (place: number, tap?: Tap) => void,
): Content {
  const { open: row, turned } = places;
  if (!side.open?.cards.length || !row) return '';
  const { cards, isTheirGo, matching } = side.open;
  const canPick = isTheirGo && key !== null;
  const face = openBox(row, 0, turned).width < SMALLEST_FACE ? miniCard : cardFace;

  const button = (card: Card, place: number): TemplateResult => {
    const { touch, click } = pressListeners((tap) => canPick && pick(place, tap));
    const declares = canPick && matching.includes(place);
    // Keyed, so that a card which moves up the row slides there.
    return html`<button
      class="open-card"
      aria-label=${t().tactics.play(cardName(card, rules), name)}
      aria-description=${declares ? t().table.warBanner(1) : nothing}
      aria-disabled=${!canPick}
      aria-keyshortcuts=${canPick ? place + 1 : nothing}
      tabindex=${canPick ? nothing : -1}
      .style=${at(openBox(row, place, turned), turned)}
      @click=${click}
      @touchstart=${touch}
    >
      ${keyed(card, html`<span class="card" aria-hidden="true">${face(card, rules)}</span>`)}
      ${declares ? html`<b aria-hidden="true">${t().table.warBanner(1)}</b>` : nothing}
      ${canPick ? html`<kbd aria-hidden="true">${place + 1}</kbd>` : nothing}
    </button>`;
  };

  return [
    html`<div class="mat seat-${seat} ${isTheirGo ? 'their-go' : ''}" .style=${at(row)}></div>`,
    cards.map((card, place) => (card ? button(card, place) : '')),
  ];
}
