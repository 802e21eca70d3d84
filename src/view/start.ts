import { html, type TemplateResult } from 'lit-html';
import type { Request } from '../controller/match.ts';
import { STANDARD } from '../rules/house-rules.ts';
import { eachSeat, SEATS, type Seat } from '../rules/seats.ts';
import { writeRules } from '../text/house-rules.ts';
import { parseLink } from '../text/link.ts';
import { hero } from './hero.ts';
import { problem } from './words.ts';

/** The first screen: two names and Deal. */
export class StartForm {
  #request: Request = { names: ['', ''], dealNumber: null, piles: null, rules: STANDARD };
  #problem = '';

  /** Fills the form in from a link. False if the link holds nothing of ours. */
  followLink(hash: string): boolean {
    const link = parseLink(hash);
    if (!link) return false;
    this.#problem = link.ok ? '' : `This link has a problem. ${link.error}`;
    if (link.ok) this.#request = { ...this.#request, ...link.value };
    return true;
  }

  view(deal: (request: Request) => void): TemplateResult {
    const { dealNumber, piles, rules } = this.#request;
    const chosen = [
      piles ? 'Set-up deal' : dealNumber ? `Deal ${dealNumber}` : [],
      writeRules(rules),
    ];
    const submit = (event: Event): void => {
      event.preventDefault();
      deal(this.#request);
    };
    return html`<div class="start">
      ${hero()}
      <form class="paper" @submit=${submit}>
        <div class="names">${SEATS.map((seat) => this.#nameField(seat))}</div>
        ${problem(this.#problem)}
        <button class="primary">Deal</button>
        <p class="note">${chosen.flat().join(' · ')}</p>
      </form>
    </div>`;
  }

  #nameField(seat: Seat): TemplateResult {
    const { names } = this.#request;
    const type = ({ target }: Event): void => {
      const typed = (target as HTMLInputElement).value;
      const names = eachSeat((each) => (each === seat ? typed : this.#request.names[each]));
      this.#request = { ...this.#request, names };
    };
    return html`<label class="seat-${seat}">
      Player ${seat + 1} name
      <input
        dir="auto"
        autocomplete="off"
        ?data-focus=${seat === 0}
        .value=${names[seat]}
        @input=${type}
      />
    </label>`;
  }
}
