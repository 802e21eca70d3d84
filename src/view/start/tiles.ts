import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Draft } from '../../controller/setup/draft.ts';
import type { Variant } from '../../controller/variant.ts';
import { t } from '../../messages/messages.ts';
import { STANDARD } from '../../rules/house-rules.ts';
import { miniCards } from '../widgets/card.ts';
import './tiles.css';

/** The ways to play. */
export function tiles(draft: Draft): TemplateResult {
  const [chosen, rules] = [draft.variant.value, draft.rules.value];
  const tile = (variant: Variant): TemplateResult => {
    const { cards, sign } = variant.tile;
    // The chosen way may have a link's rules in place of the family's.
    const choices = { ...draft.choices.value, ...(variant === chosen && { rules }) };
    return html`<label class="tile ${variant.name}">
      <input
        type="radio"
        name="way"
        .checked=${live(variant === chosen)}
        @change=${() => draft.chooseVariant(variant)}
      />
      <span class="picture" aria-hidden="true">
        ${miniCards(cards, STANDARD)}
        ${sign && html`<svg class="sign" viewBox="0 0 24 24"><path d=${sign} /></svg>`}
      </span>
      <b>${variant.tile.title()}</b>
      <span class="note">${t().start.minutes(variant.tile.minutes(rules.players, choices))}</span>
    </label>`;
  };
  return html`<div class="tiles" role="radiogroup" aria-label=${t().start.ways}>
    ${draft.variants.map(tile)}
  </div>`;
}
