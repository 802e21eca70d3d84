import { html, type TemplateResult } from 'lit-html';
import { standing } from '../../rules/compare.ts';
import { DECK_RANKS } from '../../rules/deck.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { eachSeat, opponent, SEATS, type Pair } from '../../rules/seats.ts';
import type { Round } from '../../rules/turn.ts';
import { ACE } from '../../rules/card.ts';
import { rankLetter, shownRank } from '../../text/cards.ts';

/** Where each of the two cards stands in the order of cards. */
export function placesOf({ faceUp }: Round, rules: HouseRules): Pair<number> {
  return eachSeat((seat) => standing(faceUp[seat].rank, faceUp[opponent(seat)].rank, rules));
}

/** The ranks in order, with the two cards marked. The status says the same in words. */
export function numberLine(round: Round, rules: HouseRules): TemplateResult {
  const places = placesOf(round, rules);
  const all = [...places, ...DECK_RANKS[rules.deck].map((rank) => standing(rank, rank, rules))];
  const lowest = Math.min(...all);
  const stop = (_: unknown, step: number): TemplateResult => {
    const place = lowest + step;
    const seats = SEATS.filter((seat) => places[seat] === place);
    const marks = seats.map((seat) => `here seat-${seat}`).join(' ');
    return html`<span class=${marks}
      >${rankLetter(shownRank(place === 1 ? ACE : place, rules))}</span
    >`;
  };
  return html`<div class="number-line" aria-hidden="true">
    ${Array.from({ length: Math.max(...all) - lowest + 1 }, stop)}
  </div>`;
}
