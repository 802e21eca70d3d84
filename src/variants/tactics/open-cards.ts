import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import { t } from './messages/index.ts';
import { cardName } from '../../messages/narration.ts';
import type { Card } from '../../rules/card.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { at } from '../../view/table/layout.ts';
import type { SeatProps } from '../../view/table/pile.ts';
import type { Box } from '../../view/table/places.ts';
import { cardFace, miniCard } from '../../view/widgets/card.ts';
import { pressListeners } from '../../view/widgets/press.ts';
import type { Content } from '../../view/widgets/words.ts';
import { openBox } from './layout.ts';
import { openCardsOf, type OpenCards, type TacticsMatch } from './moves.ts';
import './open-cards.css';

/** In pixels. A narrower card has a large rank in place of its pips. */
const SMALLEST_FACE = 60;

/** A player's open cards in Tactics, which can be pressed on a person's own go. */
function openCardButtons(
  { seat, name, key, places }: SeatProps,
  { cards, isTheirGo, matching, picksLast }: OpenCards,
  rules: HouseRules,
  pick: (place: number, tap?: Tap) => void,
): Content {
  const { extra: row, turned } = places;
  if (cards.length === 0 || !row) return '';

  const canPick = isTheirGo && key !== null;
  const face = openBox(row, 0, turned).width < SMALLEST_FACE ? miniCard : cardFace;

  const button = (card: Card, place: number): TemplateResult => {
    const { touch, click } = pressListeners((tap) => canPick && pick(place, tap));
    const tag =
      canPick && matching.includes(place) && (picksLast ? t().table.warBanner(1) : t().tactics.tie);
    // Keyed, so that a card which moves up the row slides there.
    return html`<button
      class="open-card"
      aria-label=${t().tactics.play(cardName(card, rules), name)}
      aria-description=${tag || nothing}
      aria-disabled=${!canPick}
      aria-keyshortcuts=${canPick ? place + 1 : nothing}
      tabindex=${canPick ? nothing : -1}
      .style=${at(openBox(row, place, turned), turned)}
      @click=${click}
      @touchstart=${touch}
    >
      ${keyed(card, html`<span class="card" aria-hidden="true">${face(card, rules)}</span>`)}
      ${tag ? html`<b aria-hidden="true">${tag}</b>` : nothing}
      ${canPick ? html`<kbd aria-hidden="true">${place + 1}</kbd>` : nothing}
    </button>`;
  };

  return [
    html`<div class="mat seat-${seat} ${isTheirGo ? 'their-go' : ''}" .style=${at(row)}></div>`,
    cards.map((card, place) => (card ? button(card, place) : '')),
  ];
}

/** Adds a seat's open cards. For a war they go back on the pile, which then takes their place. */
export function withOpenCards(
  props: SeatProps,
  match: TacticsMatch,
  pick: (place: number, tap?: Tap) => void,
): SeatProps {
  const { seat, side, places } = props;
  const { game, cursor } = match;
  const row = places.extra as Box;
  const isAtWar = cursor.round > 0 && game.turn(cursor.turn + 1)?.rounds[1]?.plays[seat];
  if (isAtWar) return { ...props, hidesKey: true, pileAt: openBox(row, 1, false) };

  const open = openCardsOf(match, seat);
  const picked = open.cards.indexOf(null);
  const toPlay = side.toPlay - open.cards.filter(Boolean).length;
  return {
    ...props,
    side: { ...side, toPlay, state: side.state === 'out' ? 'out' : 'waiting' },
    hidesKey: true,
    isPileInert: true,
    laidFrom: picked < 0 ? undefined : openBox(row, picked, places.turned),
    extra: openCardButtons(props, open, game.rules, pick),
  };
}
