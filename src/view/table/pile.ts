import { html, nothing, type TemplateResult } from 'lit-html';
import type { Side } from '../../controller/playback/scene.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import { t } from '../../messages/messages.ts';
import type { Seat } from '../../rules/seats.ts';
import { shortened, widthOf } from '../widgets/fit.ts';
import { icon } from '../widgets/icons.ts';
import { pressListeners } from '../widgets/press.ts';
import type { Content } from '../widgets/words.ts';
import { at, type SeatLayout } from './layout.ts';
import './pile.css';
import type { Box } from './places.ts';

/** All that is drawn for one seat. A variant's overlay may set the optional parts. */
export interface SeatProps {
  readonly seat: Seat;
  readonly name: string;
  readonly animal: Content;
  /** The letter on their key. The computer has none. */
  readonly key: string | null;
  readonly side: Side;
  readonly places: SeatLayout;
  /** Where the pile is, if not at `places.pile`. */
  readonly pileAt?: Box | undefined;
  readonly isPileInert?: boolean;
  readonly hidesKey?: boolean;
  /** Where a card that is laid slides from, if not the pile. */
  readonly laidFrom?: Box | undefined;
  /** Goes over the face-up cards. */
  readonly onCards?: Content;
  /** Goes at the corner of the face-up cards. */
  readonly mark?: Content;
  /** Goes in `places.extra`. */
  readonly extra?: Content;
}

const FINGER = 44;
const SMALLEST_NAME = 11;
const SMALLEST_WITH_KEY = 14;
/** What a plate holds besides the name, in ems. */
const EMS = { padding: 1.2, animal: 1.55, key: 1.9 };

export function pile(
  { seat, name, animal, key, side, places, pileAt, isPileInert }: SeatProps,
  canFocus: boolean,
  press: (tap?: Tap) => void,
): TemplateResult {
  const { toPlay, state } = side;
  const box = pileAt ?? places.pile;
  const { touch, click } = pressListeners(press);
  // The focus stays put, so that Space still flips for everyone.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
  const look = toPlay === 0 || state === 'out' ? 'empty' : state === 'shuffling' ? state : '';

  return html`<button
    class="pile seat-${seat} ${look} ${state === 'to-flip' && key ? 'ready' : ''}"
    aria-label=${t().table.pile(name, toPlay)}
    aria-hidden=${isPileInert ? true : nothing}
    ?inert=${isPileInert}
    tabindex=${canFocus ? nothing : -1}
    aria-keyshortcuts=${key ?? nothing}
    .style=${`${at(grown(box), places.turned)} --card: ${Math.round(box.width)}px; --thick: ${Math.min(Math.floor(toPlay / 6), 6)}`}
    @click=${click}
    @touchstart=${touch}
    @mousedown=${keepFocus}
  >
    <span class="edges"
      ><span class="back"
        >${animal}<span class="held">${state === 'out' ? t().table.out : toPlay}</span></span
      ></span
    >
  </button>`;
}

/** Small fingers miss, so the target is larger than the pile. */
function grown(box: Box): Box {
  const width = Math.max(box.width * 1.15, FINGER);
  const height = Math.max(box.height * 1.1, FINGER);
  const x = box.x - (width - box.width) / 2;
  const y = box.y - (height - box.height) / 2;
  return { x, y, width, height };
}

/** Cards that are kept, and never played again, have a cup and a count in place of a back. */
export function wonPile(props: SeatProps, counted: boolean): Content {
  const {
    seat,
    name,
    animal,
    side: { won },
    places,
  } = props;
  if (!places.won) return '';
  return html`<div
    class="won-pile seat-${seat} ${won === 0 ? 'empty' : ''} ${counted ? 'kept' : ''}"
    role="img"
    aria-label=${t().table.wonPile(name, won)}
    .style=${`${at(places.won, places.turned)} --card: ${Math.round(places.won.width)}px`}
  >
    <span class="back"
      >${counted ? html`${icon('cup')}<span class="held">${won}</span>` : animal}</span
    >
  </div>`;
}

/** The name plate. Screen readers skip it, since the pile's label has the whole name. */
export function plate({
  seat,
  name,
  animal,
  key,
  side,
  places,
  hidesKey,
}: SeatProps): TemplateResult {
  const { plate: box, pile, turned } = places;
  const padding = EMS.padding + (animal ? EMS.animal : 0);
  // Where there is no room for both, the name matters more than the key.
  const hasKey =
    key &&
    !hidesKey &&
    box.width / SMALLEST_WITH_KEY >= Math.min(widthOf(name), 7) + padding + EMS.key;
  const rest = padding + (hasKey ? EMS.key : 0);
  const shown = shortened(name, Math.min(box.width / SMALLEST_NAME - rest, 24));
  const size = Math.floor(Math.min(box.width / (widthOf(shown) + rest), box.height / 1.5));
  // The name comes as near to the middle of its pile as its box allows.
  const width = Math.min((widthOf(shown) + rest) * size, box.width);
  const x = Math.min(Math.max(pile.x + (pile.width - width) / 2, box.x), box.x + box.width - width);
  return html`<div
    class="plate seat-${seat} ${side.state === 'out' ? 'out' : ''}"
    aria-hidden="true"
    .style=${`${at({ ...box, x, width }, turned)} font-size: ${size}px`}
  >
    <span>${animal}<bdi>${shown}</bdi>${hasKey ? html`<kbd>${key}</kbd>` : nothing}</span>
  </div>`;
}
