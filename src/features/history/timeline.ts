import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { lastTurn, type Match } from '../../controller/play/match.ts';
import { t } from '../../messages/messages.ts';
import { namesOf } from '../../messages/players.ts';
import { mapSeats } from '../../rules/seats.ts';
import { textOf } from '../../view/widgets/fields.ts';
import { gameShape } from '../../view/widgets/shape.ts';
import { name } from '../../view/widgets/words.ts';
import './timeline.css';

/** As in timeline.css. */
const THUMB_WIDTH = 16;

/** Who held how many cards after each turn played, as a chart to drag through. */
export function timeline(match: Match, goTo: (turn: number) => void): TemplateResult {
  const { game, cursor, players } = match;
  const furthest = lastTurn(match);
  const names = namesOf(players);
  const held = mapSeats(
    game.pilesAfter(cursor.turn),
    (pile, seat) => `${names[seat]} ${pile.length}`,
  );
  // On iOS a slider takes a touch only on its thumb.
  const followFinger = ({ pointerType, buttons, clientX, target }: PointerEvent): void => {
    if (pointerType === 'mouse' || !buttons) return;
    const { left, width } = (target as Element).getBoundingClientRect();
    const along = (clientX - left - THUMB_WIDTH / 2) / (width - THUMB_WIDTH);
    const turn = Math.round(furthest * Math.min(Math.max(along, 0), 1));
    if (turn !== cursor.turn) goTo(turn);
  };
  return html`<div class="timeline">
      ${guard([game, furthest], () => gameShape(game, furthest))}
      <input
        type="range"
        aria-label=${t().history.timeline}
        aria-valuetext=${t().history.after(cursor.turn, held)}
        max=${furthest}
        .value=${live(String(cursor.turn))}
        @input=${(event: Event) => goTo(Number(textOf(event)))}
        @pointerdown=${followFinger}
        @pointermove=${followFinger}
      />
    </div>
    <p class="timeline-key note">
      ${mapSeats(names, (_, seat) => html`<span><i class="seat-${seat}"></i> ${name(names, seat)}</span>`)}
      <span><i class="war-mark"></i> ${t().history.aWar}</span>
    </p>`;
}
