import { html, type TemplateResult } from 'lit-html';
import type { Match } from '../../controller/play/match.ts';
import { cardName } from '../../messages/narration.ts';
import { namesOf } from '../../messages/players.ts';
import type { Pile } from '../../rules/card.ts';
import type { BySeat, Seat } from '../../rules/seats.ts';
import { miniCard } from '../../view/widgets/card.ts';
import { afterDraw } from '../../view/widgets/watch.ts';
import { name } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';
import './piles-view.css';
import type { Queue } from './queues.ts';

const SLIDE = { duration: 450, easing: 'ease-in-out' };

/** Both piles with the table between them. It remembers where each card was, to slide it on. */
export function pilesView(
  isStill: () => boolean,
): (match: Match, queues: BySeat<Queue>) => TemplateResult {
  let places = new Map<string | undefined, { x: number; y: number }>();

  function slide(box: HTMLElement): void {
    const before = places;
    places = new Map();
    for (const card of box.querySelectorAll('li')) {
      const [from, to] = [before.get(card.dataset.card), { x: card.offsetLeft, y: card.offsetTop }];
      places.set(card.dataset.card, to);
      if (from && !isStill())
        card.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] }, SLIDE);
    }
  }

  return ({ game, players, id }, queues) => {
    const [text, names, deck] = [t().algorithm, namesOf(players), game.pilesAfter(0).flat()];
    const row = (label: string, seat: Seat, cards: Pile): TemplateResult =>
      html`<ol class="seat-${seat}" aria-label=${label}>
        ${cards.map(
          (card) =>
            html`<li
              class=${queues[seat].faceDown.includes(card) ? 'face-down' : ''}
              data-card="${id} ${deck.indexOf(card)}"
            >
              ${miniCard(card, game.rules)}<span class="unseen">${cardName(card, game.rules)}</span>
            </li>`,
        )}
      </ol>`;
    const pile = (seat: Seat): TemplateResult =>
      html`<div class="queue">
        <p>${name(names, seat)} <span class="note">${text.topFirst}</span></p>
        ${row(text.pileOf(names[seat]), seat, queues[seat].pile)}
      </div>`;
    const laid = (seat: Seat): TemplateResult =>
      row(text.laidBy(names[seat]), seat, queues[seat].laid);
    return html`<div
      class="queues paper ${deck.length > 20 ? 'many' : ''}"
      role="group"
      aria-label=${text.piles}
      tabindex="0"
      ${afterDraw(JSON.stringify(queues), slide)}
    >
      ${pile(0)}
      <div class="queue between">
        <p>${text.table}</p>
        <div>${laid(0)} ${laid(1)}</div>
      </div>
      ${pile(1)}
    </div>`;
  };
}
