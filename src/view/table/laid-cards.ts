// A player's laid cards. Nodes are kept, and only given a new `transform`, which the style sheet
// then travels to. There are two sets, for odd and even turns, so that one can leave as one comes.
import { html, noChange, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { FrameKind } from '../../controller/playback/frames.ts';
import type { Scene } from '../../controller/playback/scene.ts';
import { t } from '../../messages/messages.ts';
import type { Card, Pile } from '../../rules/card.ts';
import { cardsUp, isNumbersDeck, type Rules } from '../../rules/house-rules.ts';
import type { Seat } from '../../rules/seats.ts';
import { cardFace } from '../widgets/card.ts';
import { times } from '../widgets/times.ts';
import './laid-cards.css';
import type { Layout, SeatLayout } from './layout.ts';
import type { SeatProps } from './pile.ts';
import { BETWEEN, TALL, upright, type Box } from './places.ts';

/** One node. With no `face`, it is face down, or on its way to being so. */
interface Slot {
  readonly state: string;
  readonly box: Box;
  readonly face?: Card | null | undefined;
  /** The face that it will show when it is laid. */
  readonly next?: Card | undefined;
}

/** In card widths: how much of a covered card shows at most, and its size once it is in the tray. */
const EDGE = 0.15;
const IN_TRAY = 0.62;
/** The top left corner that must show for a card to be read, in its own widths. */
const CORNER = {
  index: { across: 0.3, down: 0.3 },
  numeral: { across: 0.8, down: 0.58 },
  number: { across: 0.95, down: 0.58 },
};

const MOVING: readonly FrameKind[] = ['shuffle', 'down', 'hush', 'flip', 'rest', 'reveal'];

export interface LaidCardsProps {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly rules: Rules;
  readonly kind: FrameKind;
}

export function laidCards(
  props: LaidCardsProps,
  { seat, animal, places, pileAt, laidFrom }: SeatProps,
): TemplateResult[][] {
  const { scene, layout, rules, kind } = props;
  // The next cards wait, unseen, on the pile.
  const spare = (count: number, next: Pile = []): Slot[] =>
    times(count, (place) => ({
      state: 'spare',
      box: pileAt ?? places.pile,
      next: next[place],
    }));
  const { taker = null, table } = scene.swept ?? {};
  const { won, pile } = layout.seats[taker ?? seat];
  const swept = table?.[seat].map((face) => ({ state: 'swept', box: won ?? pile, face })) ?? [];

  // An empty set keeps the node that its first card will take, so that a flip makes none.
  const withSpares = (slots: Slot[], next?: Pile): Slot[] => [
    ...slots,
    ...spare(cardsUp(rules) + (slots.length > 0 ? 0 : 1), next),
  ];
  const now = withSpares(laidSlots(props, seat));
  const last = withSpares(swept, scene.sides[seat].next);
  const sets = scene.turnNumber % 2 === 1 ? [now, last] : [last, now];

  function transformTo(box: Box, turn: number): string {
    const x = Math.round(box.x + (box.width - layout.card) / 2);
    const y = Math.round(box.y + (box.height - layout.card * TALL) / 2);
    return `translate(${x}px, ${y}px) rotate(${places.turned ? 180 : 0}deg) scale(${box.width / layout.card}) rotateY(${turn}deg)`;
  }

  function card({ state, box, face, next }: Slot): TemplateResult {
    const moving = state !== 'spare' && MOVING.includes(kind) ? 'moving' : '';
    // A spare card waits edge on, ready to show either side.
    const turn = face ? 0 : state === 'spare' ? 90 : 180;
    const from =
      state.startsWith('laid') && laidFrom ? `; --from: ${transformTo(laidFrom, 0)}` : '';
    const drawn = face ?? next;
    // A face that is turned away stays, for the next card to reuse.
    return html`<div
      class="card seat-${seat} ${state} ${moving} ${from && 'picked'}"
      aria-hidden=${!face || state === 'swept'}
      .style=${`transform: ${transformTo(box, turn)}${from}`}
    >
      ${drawn ? guard([drawn, t()], () => cardFace(drawn, rules)) : noChange}<span class="back"
        >${animal}</span
      >
    </div>`;
  }

  return sets.map((slots) => slots.map(card));
}

function laidSlots({ scene, layout, rules }: LaidCardsProps, seat: Seat): Slot[] {
  const { sides, verdict, prize } = scene;
  const { laid, firstUp, leftOut } = sides[seat];
  const places = layout.seats[seat];
  const covered = Math.max(firstUp, 0);
  const beaten = verdict?.byCard || leftOut;
  const mark = verdict?.byCard && verdict.taker === seat ? 'won' : beaten ? 'lost' : '';
  const boxes = [
    ...(verdict && !laid.includes(null)
      ? spreadOut(covered, places, layout.card, rules)
      : fannedOut(covered, places, layout.card)),
    ...sideBySide(cardsUp(rules), places, layout.card),
  ];
  return boxes.slice(0, laid.length).map((box, place) => {
    const face = laid[place];
    const look = face && face === prize ? 'prize' : place < covered ? '' : mark;
    const crown = look === 'won' && place === laid.length - 1 ? 'crowned' : '';
    return { state: `laid ${look} ${crown}`, face, box };
  });
}

/** Two cards read from their player's left. */
function sideBySide(count: number, { up, turned }: SeatLayout, card: number): Box[] {
  const boxes = times(count, (place) => upright(up.x + place * (1 + BETWEEN) * card, up.y, card));
  return turned ? boxes.reverse() : boxes;
}

/** While a war is fought, its covered cards stick out from under the others, towards the tray. */
function fannedOut(count: number, { up, tray }: SeatLayout, card: number): Box[] {
  const step = Math.min(EDGE * card, tray.width / count);
  return times(count, (place) => {
    const out = (count - place) * step;
    return upright(tray.x < up.x ? up.x - out : up.x + up.width - card + out, up.y, card);
  });
}

/** Once they are turned they lie in the tray, in as many columns as leave them largest. */
function spreadOut(count: number, places: SeatLayout, card: number, rules: Rules): Box[] {
  const { tray, up, turned } = places;
  const { across, down } =
    CORNER[rules.operation ? 'number' : isNumbersDeck(rules) ? 'numeral' : 'index'];
  const grids = times(count, (more) => {
    const [columns, rows] = [more + 1, Math.ceil(count / (more + 1))];
    const fits = Math.min(
      tray.width / (1 + more * across),
      tray.height / (TALL + (rows - 1) * down),
    );
    return { columns, rows, width: Math.min(IN_TRAY * card, fits) };
  });
  const [grid] = grids.sort((one, other) => other.width - one.width);
  if (!grid) return [];

  const { columns, rows, width } = grid;
  const step = (room: number, size: number, cards: number): number =>
    Math.min((1 + BETWEEN) * size, (room - size) / Math.max(cards - 1, 1));
  const [right, lower] = [step(tray.width, width, columns), step(tray.height, width * TALL, rows)];
  const left = tray.x < up.x ? tray.x + tray.width - width - (columns - 1) * right : tray.x;
  const top = tray.y + (tray.height - width * TALL - (rows - 1) * lower) / 2;
  return times(count, (place) => {
    const cell = turned ? columns * rows - 1 - place : place;
    return upright(left + Math.floor(cell / rows) * right, top + (cell % rows) * lower, width);
  });
}
