import { effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { endingOf } from '../../controller/play/match.ts';
import { cardName } from '../../messages/narration.ts';
import { namesOf } from '../../messages/players.ts';
import type { Card } from '../../rules/card.ts';
import type { Seat } from '../../rules/seats.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { animalOf } from '../../view/widgets/animal.ts';
import { miniCard } from '../../view/widgets/card.ts';
import { button } from '../../view/widgets/fields.ts';
import { name, type Content } from '../../view/widgets/words.ts';
import type { VariantParts } from '../app-variant.ts';
import { t } from './messages/index.ts';
import { retryMove, type TacticsMatch } from './moves.ts';
import { decidingWar, reasonFor } from './reasons.ts';
import './review-sheet.css';
import { review, type Mistake } from './review.ts';
import { openCards } from './rules.ts';

type ReviewParts = Pick<VariantParts, 'controller' | 'navigation' | 'device'>;

/** Opens Review for a game that has ended. It thinks in short steps, and stops if it is closed. */
export function openReview(
  match: TacticsMatch,
  { controller, navigation, device }: ReviewParts,
): void {
  /** The share that is done, and then the mistakes. */
  const found = signal<number | Mistake[]>(0);
  const retry = (mistake: Mistake): void => {
    navigation.dialog.value = null;
    controller.send(retryMove(mistake));
  };
  const sheet: Sheet = {
    title: () => t().review.title,
    view() {
      const now = found.value;
      if (typeof now === 'number')
        return html`<label class="reviewing"
          >${t().review.looking}<progress .value=${now}></progress
        ></label>`;
      const picks = now.map((each) => mistakeView(each, match, () => retry(each)));
      return html`<div class="review" role="status">
        ${now.length > 0 ? picks : noMistakes(match)}
      </div>`;
    },
  };
  navigation.dialog.value = sheet;

  const reviewing = review(match);
  const step = (): void => {
    if (navigation.dialog.peek() !== sheet) return;
    const { done, value } = reviewing.next();
    found.value = value;
    if (!done) device.schedule(step, 0);
  };
  device.schedule(step, 0);
  // Another tab may bring another game, to which these picks do not belong.
  const stop = effect(() => {
    const isOpen = navigation.dialog.value === sheet;
    if (isOpen && controller.match?.id === match.id && controller.match.furthest === match.furthest)
      return;
    if (isOpen) navigation.dialog.value = null;
    queueMicrotask(stop);
  });
}

function mistakeView(
  mistake: Mistake,
  { game, players }: TacticsMatch,
  retry: () => void,
): Content {
  const words = t().review;
  const { turn, made, seat: picker, played, better } = mistake;
  const [names, order] = [namesOf(players), game.orderAfter(turn)];
  const { holdings } = game.positionAfter(turn);

  function markOf(seat: Seat, place: number): 'played' | 'better' | null {
    const go = order.indexOf(seat);
    if (seat === picker && place === better.place) return 'better';
    const pick = seat === picker ? played.place : game.picks[turn]?.[go];
    return go <= made && place === pick ? 'played' : null;
  }
  function card(card: Card, mark: 'played' | 'better' | null): Content {
    return html`<span class=${mark ?? ''}>
      ${miniCard(card, game.rules)}<span class="unseen">${cardName(card, game.rules)}</span>
      <small>${mark && words[mark]}</small>
    </span>`;
  }
  const row = (seat: Seat): Content =>
    html`<div class="as-it-lay seat-${seat}">
      <p>
        <b>${animalOf(players[seat])} ${name(names, seat)}</b>
        <span class="note">${words.won(holdings[seat].won.length)}</span>
      </p>
      ${openCards(holdings[seat]).map((each, place) => card(each, markOf(seat, place)))}
    </div>`;

  return html`<section>
    <h3>${t().table.turn(turn + 1, 'none')}</h3>
    ${order.map(row)}
    <p>${reasonFor(mistake, game)}</p>
    ${button(words.retry, retry)}
  </section>`;
}

function noMistakes(match: TacticsMatch): Content {
  const words = t().review;
  const war = decidingWar(match);
  const isDraw = endingOf(match)?.result === 'draw';
  return html`<h3>${words.none}</h3>
    <p>${war ? words.warDecided(war.turn, war.cards) : isDraw ? '' : words.noWarDecided}</p>`;
}
