// Where one player's things go, within their share of the table. The middle of the table is up and
// to the right, and their cards lie against it. Lengths with no unit named are in card widths.
import type { Size } from '../../platform/device.ts';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Places {
  /** Where their cards are compared. */
  readonly up: Box;
  /** Where a war's covered cards go, beside those. */
  readonly tray: Box;
  readonly pile: Box;
  readonly won: Box | null;
  readonly plate: Box;
  /** Room for a variant's own things. */
  readonly extra?: Box | undefined;
}

/** A player's share of the table, and what it must hold. */
export interface Share extends Size {
  readonly cardsUp: number;
  readonly wonPile: boolean;
  /** The height of a name, in pixels. */
  readonly plate: number;
  /** Whether the player has this side of the table to themselves. */
  readonly centred: boolean;
}

export interface Arrangement {
  /** The width of the largest card that fits, in pixels. */
  readonly cardIn: (share: Share) => number;
  readonly placesIn: (share: Share, card: number) => Places;
}

export const TALL = 1.4;
export const BETWEEN = 0.06;
/** Enough for a crown, which stands out over its card. */
export const GAP = 0.11;
export const TRAY = { least: 0.62, most: 1.3 };
const WON = 0.46;
const PILE = { behind: 0.66, beside: 0.72 };

/** The pile is behind the cards, and the name behind the pile, or else beside it. */
export const DEEP: Arrangement = {
  cardIn(share) {
    const { width, height, plate, centred } = share;
    const wide = spanOf(share) + (centred ? 2 * (TRAY.least + GAP) : TRAY.least + 2 * GAP);
    const tall = TALL + PILE.behind * TALL + 2.5 * GAP;
    return Math.min(width / wide, (centred ? height : height - plate) / tall);
  },
  placesIn(share, card) {
    const { width, height, plate, wonPile } = share;
    const gap = GAP * card;
    const up = upIn(share, card);
    const pileWidth = PILE.behind * card;
    const pile = upright(up.x + (up.width - pileWidth) / 2, up.y + up.height + gap, pileWidth);
    const foot = pile.y + pile.height + gap / 2;

    const beside = pile.x + pileWidth + gap;
    return {
      up,
      tray: { ...up, ...leftOf(up, Math.min(up.x - gap, TRAY.most * card), gap) },
      pile,
      won: wonPile ? wonBy(pile, card) : null,
      plate:
        foot + plate <= height + 1
          ? { x: 0, y: foot, width: width - gap / 2, height: plate }
          : {
              x: beside,
              y: pile.y + (pile.height - plate) / 2,
              width: width - beside,
              height: plate,
            },
    };
  },
};

/** The pile is beside the cards, over the name. The tray is between them, or else opposite. */
export const WIDE: Arrangement = {
  cardIn(share) {
    const { width, height, plate, wonPile, centred } = share;
    const piles = PILE.beside + GAP + (wonPile ? WON + GAP : 0);
    const wide = spanOf(share) + (centred ? 2 * piles : piles + TRAY.least + 2 * GAP);
    const overName = (height - plate) / (PILE.beside * TALL + 2 * GAP);
    return Math.min(width / wide, height / (TALL + GAP), overName);
  },
  placesIn(share, card) {
    const { width, height, plate, wonPile, centred } = share;
    const gap = GAP * card;
    const up = upIn(share, card);
    const right = up.x + up.width + gap;
    const foot = Math.min(up.y + up.height, height - plate - gap / 2);
    const tray = centred
      ? { ...up, x: right, width: Math.min(width - right, TRAY.most * card) }
      : { ...leftOf(up, TRAY.least * card, gap), y: up.y, height: foot - up.y };
    const column = leftOf(centred ? up : tray, PILE.beside * card, gap);
    const pile = upright(column.x, (up.y + foot - column.width * TALL) / 2, column.width);
    // The name starts under the pile, unless it is short of room.
    const end = foot < up.y + up.height ? up.x - gap : up.x + up.width;
    const x = Math.max(0, Math.min(pile.x, end - 5 * plate));
    return {
      up,
      tray,
      pile,
      won: wonPile ? wonBy(pile, card) : null,
      plate: { x, y: foot + gap / 2, width: end - x, height: plate },
    };
  },
};

function spanOf({ cardsUp }: Share): number {
  return cardsUp + (cardsUp - 1) * BETWEEN;
}

export function upIn(share: Share, card: number): Box {
  const width = spanOf(share) * card;
  const x = share.centred ? (share.width - width) / 2 : share.width - width - GAP * card;
  return { x, y: GAP * card, width, height: TALL * card };
}

function wonBy(pile: Box, card: number): Box {
  const { x, width } = leftOf(pile, WON * card, GAP * card);
  return upright(x, pile.y + pile.height - width * TALL, width);
}

function leftOf({ x }: Box, width: number, gap: number): Pick<Box, 'x' | 'width'> {
  return { x: x - gap - width, width };
}

export function upright(x: number, y: number, width: number): Box {
  return { x, y, width, height: width * TALL };
}
