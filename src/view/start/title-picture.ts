import { computed } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { writeCard } from '../../formats/cards.ts';
import { t } from '../../messages/messages.ts';
import { ACE, JACK, KING, QUEEN, type Card, type Pile } from '../../rules/card.ts';
import { STANDARD } from '../../rules/house-rules.ts';
import { cardFace } from '../widgets/card.ts';
import { pendingCourts } from '../widgets/courts.ts';
import { watch } from '../widgets/watch.ts';
import './title-picture.css';

const HAND: Pile = [
  { rank: ACE, suit: 'S' },
  { rank: JACK, suit: 'D' },
  { rank: QUEEN, suit: 'C' },
  { rank: KING, suit: 'H' },
];

export const TITLE_COURTS = HAND.slice(1).map(writeCard);

/** Each card fans out once its figure has been read. */
function fanned(card: Card): unknown {
  const isRead = computed(() => !pendingCourts.value.includes(writeCard(card)));
  return watch(() =>
    isRead.value ? html`<div class="card">${cardFace(card, STANDARD)}</div>` : '',
  );
}

const FAN = html`<div class="fan" aria-hidden="true">${HAND.map(fanned)}</div>`;

/** The title picture. */
export function titlePicture(tagline: string): TemplateResult {
  return html`<div class="title-picture">
    ${FAN}
    <p class="title" aria-hidden="true">${t().war}</p>
    <p>${tagline}</p>
  </div>`;
}
