import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import type { FrameKind } from '../../controller/playback/frames.ts';
import { LAST_TURNS, type Scene, type Side } from '../../controller/playback/scene.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import type { Ask } from '../../controller/setup/link.ts';
import { t } from '../../messages/messages.ts';
import type { Player } from '../../messages/players.ts';
import { cardsUp } from '../../rules/house-rules.ts';
import { mapSeats, seatsFor, type BySeat, type Seat } from '../../rules/seats.ts';
import { openCards } from '../../variants/tactics/open-cards.ts';
import { animalOf } from '../widgets/animal.ts';
import { times } from '../widgets/times.ts';
import type { Content } from '../widgets/words.ts';
import { laidCards } from './laid-cards.ts';
import { at, type Layout } from './layout.ts';
import { pile, plate, wonPile, type SeatProps } from './pile.ts';
import { statusBar, type StatusProps } from './status-bar.ts';
import { rightMark, sumLabel } from './sums.ts';
import './table.css';

/** All that the table is given. It cannot reach the game. */
export interface TableProps extends StatusProps {
  readonly layout: Layout;
  readonly kind: FrameKind;
  readonly question: Ask;
  /** Tells one deal from the next. */
  readonly id: string;
  /** How many times faster than usual the cards move. */
  readonly speed: number;
  readonly players: BySeat<Player>;
  readonly keys: BySeat<string | null>;
  readonly press: (seat: Seat, tap?: Tap) => void;
  readonly pick: (place: number, tap?: Tap) => void;
  /** Goes before everything else, for the focus to land on. */
  readonly heading?: Content | undefined;
  /** Goes over the whole table. */
  readonly over?: ((layout: Layout) => Content) | undefined;
  /** Goes over a player's face-up cards. */
  readonly onCards?: ((seat: Seat) => Content) | undefined;
}

const CARDS_SEEN_DEALT = 16;

export function table(view: TableProps): TemplateResult {
  const { scene, layout, kind, names, players, keys, speed } = view;
  const { width, height, card, seats, endToEnd } = layout;
  const seatProps = mapSeats(scene.sides, (side, seat) => ({
    seat,
    side,
    name: names[seat],
    animal: animalOf(players[seat]),
    key: keys[seat],
    places: seats[seat],
  }));
  const hasBacks = scene.wars > 0 || scene.sides.some(({ firstUp }) => firstUp > 0);
  return html`<div
    class="table  ${scene.wars > 0 ? 'at-war' : ''} ${hasBacks ? 'two-sided' : ''} ${endToEnd ? 'end-to-end' : ''}"
    .style=${`width: ${width}px; height: ${height}px; --card: ${Math.round(card)}px; --speed: ${speed}`}
  >
    ${view.heading ?? tacticsHeading(view)} ${finish(scene)}
    ${seatProps.map((props) => place(props, view))} ${statusBar(view, layout)}
    ${view.over?.(layout)} ${kind === 'deal' ? keyed(view.id, dealing(layout)) : nothing}
  </div>`;
}

/** Tactics has no Flip both, which is where the focus rests in other games. */
function tacticsHeading({ rules, scene }: TableProps): Content {
  if (!rules.choose || scene.ending) return '';
  return html`<h2 class="unseen" tabindex="-1" data-home>${t().start.tiles.tactics}</h2>`;
}

/** One player's things. Their cards are made anew for a new layout, so as not to slide to it. */
function place(props: SeatProps, view: TableProps): TemplateResult {
  const { scene, layout, rules, press, onCards } = view;
  const { seat, side, places, animal } = props;
  const over = [
    onCards?.(seat) || remark(side),
    cardsUp(rules) === 2 && !side.leftOut && sumLabel(side, rules, layout.card),
    wasAnswered(props, view) && rightMark(),
  ].filter(Boolean);
  const fixtures = (): TemplateResult =>
    html`${plate(props)}
      <div class="spot" .style=${at(places.up)}></div>`;
  return html`${pile(props, !onCards && !view.over && !scene.ending, (tap) => press(seat, tap))}
  ${openCards(props, rules, view.pick)} ${wonPile(props, rules['won-cards'] === 'kept')}
  ${guard([layout, view.players, props.name, props.key, side.state === 'out'], fixtures)}
  ${keyed(layout, laidCards(view, seat, animal))}
  ${over.length > 0 ? html`<div class="on-cards" .style=${at(places.up, places.turned)}>${over}</div>` : nothing}`;
}

/** A game that asks goes on only after the right answer, so any score or verdict on show was one. */
function wasAnswered({ seat, side }: SeatProps, { question, scene, players }: TableProps): boolean {
  if (question === 'winner') return !!scene.verdict?.byCard && scene.verdict.taker === seat;
  return question === 'score' && !players[seat].computer && side.solved && side.laid.length > 0;
}

/** A chequered line at each end of the table, which grows with each of the last turns. */
function finish({ toGo }: Scene): Content {
  if (toGo === null) return '';
  return html`<div class="finish" .style=${`--near: ${LAST_TURNS + 1 - toGo}`}></div>`;
}

function remark({ state, leftOut }: Side): Content {
  if (state === 'shuffling') return html`<span class="remark">${t().table.shuffles}</span>`;
  return leftOut ? html`<span class="remark">${t().table.leftOut[leftOut]}</span>` : '';
}

/** Cards that fly from the middle to under each pile. */
function dealing({ width, height, seats }: Layout): TemplateResult[] {
  return times(CARDS_SEEN_DEALT, (count) => {
    const seat = seatsFor(seats.length)[count % seats.length] ?? 0;
    const { pile: box } = seats[seat];
    const from = `${(width - box.width) / 2 - box.x}px ${(height - box.height) / 2 - box.y}px`;
    return html`<span
      class="back dealt seat-${seat}"
      .style=${`${at(box)} --card: ${box.width}px; --from: ${from}; --count: ${count}`}
    ></span>`;
  });
}
