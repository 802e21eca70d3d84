import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { Controller } from '../controller/controller.ts';
import { endingOf, newMatch, type Chance, type Match, type Request } from '../controller/match.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import { seatsForKey } from './keys.ts';
import { cardsLead, gameFacts } from './lead.ts';
import type { Change } from './motion.ts';
import { StartForm } from './start.ts';
import { table } from './table.ts';

export interface PageParts {
  readonly root: HTMLElement;
  readonly controller: Controller;
  readonly chance: Chance;
  readonly animate: (root: HTMLElement, change: Change) => void;
  readonly forgetLink: () => void;
}

/** Draws the current screen, and turns presses into intents. */
export class Page {
  readonly #form = new StartForm();
  #screen: 'start' | 'table' = 'start';

  constructor(private readonly parts: PageParts) {
    parts.controller.listen((_, { type }) => {
      parts.animate(parts.root, { draw: () => this.draw(), dealt: type === 'deal' });
    });
  }

  followLink(hash: string): void {
    if (this.#form.followLink(hash)) this.#screen = 'start';
    this.draw();
  }

  pressKey(event: KeyboardEvent): void {
    const seats = seatsForKey(event);
    if (this.#screen !== 'table' || seats.length === 0) return;
    event.preventDefault();
    this.#flip(seats);
  }

  draw(): void {
    const { root, controller } = this.parts;
    const home = (): HTMLElement | null => root.querySelector('[data-focus]');
    const homeBefore = home();
    render(this.#view(this.#screen === 'table' ? controller.match : null), root);
    if (home() !== homeBefore || document.activeElement === document.body) home()?.focus();
  }

  #deal(request: Request): void {
    this.#screen = 'table';
    this.parts.forgetLink();
    this.parts.controller.send({ type: 'deal', match: newMatch(request, this.parts.chance) });
  }

  #flip(seats: readonly Seat[]): void {
    this.parts.controller.send({ type: 'flip', seats });
  }

  #view(match: Match | null): TemplateResult {
    const deal = (request: Request): void => this.#deal(request);
    const press = (seat: Seat): void => this.#flip([seat]);
    const newGame = (): void => {
      this.#screen = 'start';
      this.draw();
    };
    return html`<div class="page on-${this.#screen}">
      <header>
        <h1>War</h1>
        ${match ? html`<div class="score">${gameFacts(match)} ${cardsLead(match)}</div>` : nothing}
      </header>
      <main>
        <div class="felt">${match ? table(match, { press, deal }) : this.#form.view(deal)}</div>
      </main>
      ${
        match
          ? html`<footer>
              <button
                class="primary"
                aria-disabled=${endingOf(match) !== null}
                data-focus
                @click=${() => this.#flip(SEATS)}
              >
                Flip both
              </button>
              <button @click=${newGame}>New game</button>
            </footer>`
          : nothing
      }
    </div>`;
  }
}
