import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import type { FrameKind } from '../../controller/playback/frames.ts';
import { LAST_TURNS, type Scene, type Side } from '../../controller/playback/scene.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import { t } from '../../messages/messages.ts';
import type { Participant } from '../../messages/players.ts';
import { cardsUp } from '../../rules/house-rules.ts';
import { mapSeats, seatsFor, type BySeat, type Seat } from '../../rules/seats.ts';
import { animalOf } from '../widgets/animal.ts';
import { times } from '../widgets/times.ts';
import type { Content } from '../widgets/words.ts';
import { laidCards } from './laid-cards.ts';
import { at, type Layout } from './layout.ts';
import { pile, plate, wonPile, type SeatProps } from './pile.ts';
import { statusBar, type StatusProps } from './status-bar.ts';
import { sumLabel } from './sums.ts';
import './table.css';

/** All that the table is given. It cannot reach the game. */
export interface TableProps extends StatusProps {
  readonly layout: Layout;
  readonly kind: FrameKind;
  /** Tells one deal from the next. */
  readonly id: string;
  /** How many times faster than usual the cards move. */
  readonly speed: number;
  readonly players: BySeat<Participant>;
  readonly keys: BySeat<string | null>;
  readonly press: (seat: Seat, tap?: Tap) => void;
  /** Goes before everything else, for the focus to land on. */
  readonly heading?: Content | undefined;
  /** Goes over the whole table. */
  readonly over?: ((layout: Layout) => Content) | undefined;
  readonly changeSeat?: ((seat: SeatProps) => SeatProps) | undefined;
}

const CARDS_SEEN_DEALT = 16;

export function table(view: TableProps): TemplateResult {
  const { scene, layout, kind, names, players, keys, speed } = view;
  const { width, height, card, seats, endToEnd } = layout;
  const seatProps = mapSeats(scene.sides, (side, seat) => {
    const props = {
      seat,
      side,
      name: names[seat],
      animal: animalOf(players[seat]),
      key: keys[seat],
      places: seats[seat],
    };
    return view.changeSeat?.(props) ?? props;
  });
  const hasBacks = scene.wars > 0 || scene.sides.some(({ firstUp }) => firstUp > 0);
  return html`<div
    class="table  ${scene.wars > 0 ? 'at-war' : ''} ${hasBacks ? 'two-sided' : ''} ${endToEnd ? 'end-to-end' : ''}"
    .style=${`width: ${width}px; height: ${height}px; --card: ${Math.round(card)}px; --speed: ${speed}`}
  >
    ${view.heading} ${finish(scene)} ${seatProps.map((props) => place(props, view))}
    ${statusBar(view, layout)} ${view.over?.(layout)}
    ${kind === 'deal' ? keyed(view.id, dealing(layout)) : nothing}
  </div>`;
}

/** One player's things. Their cards are made anew for a new layout, so as not to slide to it. */
function place(props: SeatProps, view: TableProps): TemplateResult {
  const { scene, layout, rules, press } = view;
  const { seat, side, places, onCards, mark, extra } = props;
  const over = [
    onCards || remark(side),
    cardsUp(rules) === 2 && !side.leftOut && sumLabel(side, rules, layout.card),
    mark,
  ].filter(Boolean);
  const fixtures = (): TemplateResult =>
    html`${plate(props)}
      <div class="spot" .style=${at(places.up)}></div>`;
  return html`${pile(props, !view.prompt && !view.over && !scene.ending, (tap) => press(seat, tap))}
  ${extra} ${wonPile(props, rules['won-cards'] === 'kept')}
  ${guard([layout, view.players, props.name, props.key, side.state === 'out'], fixtures)}
  ${keyed(layout, laidCards(view, props))}
  ${over.length > 0 ? html`<div class="on-cards" .style=${at(places.up, places.turned)}>${over}</div>` : nothing}`;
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
