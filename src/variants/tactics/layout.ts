// Where one player's things go in Tactics, as in places.ts. Open cards are as large as laid ones.
import {
  BETWEEN,
  GAP,
  TALL,
  TRAY,
  upIn,
  upright,
  type Arrangement,
  type Box,
  type Places,
} from '../../view/table/places.ts';
import { TACTICS } from './rules.ts';

const ROW = TACTICS.choose * (1 + BETWEEN) - BETWEEN;
const PILE = 0.58;
/** The won pile and the pile, side by side. */
const PILES = 2 * PILE + GAP;

/** The open cards are behind the laid one. The name is over the piles if there is room, or else last. */
export const OPEN_BEHIND: Arrangement = {
  cardIn({ width, height, plate, centred }) {
    const wide = centred ? 1 + 2 * (PILES + GAP) : ROW + GAP;
    return Math.min(width / wide, (centred ? height : height - plate) / (2 * TALL + 3 * GAP));
  },
  placesIn(share, card) {
    const { width, plate, centred } = share;
    const gap = GAP * card;
    const up = upIn(share, card);
    const y = up.y + up.height + 1.5 * gap;
    if (centred) {
      const open = row((width - ROW * card) / 2, y, card);
      const corner = { ...up, x: 0, width: up.x - gap };
      const tray = { ...up, x: up.x + card + gap, width: Math.min(corner.width, TRAY.most * card) };
      return { up, tray, extra: open, ...nameOverPiles(corner, plate, card, 'right') };
    }
    const open = row(up.x + card - ROW * card, y, card);
    const tray = {
      ...up,
      x: open.x + (PILES + GAP) * card,
      width: (ROW - 1 - PILES - 2 * GAP) * card,
    };
    const name = { ...open, y: y + open.height + gap / 2, height: plate };
    return { up, tray, extra: open, plate: name, ...piles(open.x, up.y + up.height, PILE * card) };
  },
};

/** The open cards are beside the laid one. The name and the piles are opposite them, or else behind. */
export const OPEN_BESIDE: Arrangement = {
  cardIn({ width, height, centred }) {
    const wide = centred ? 1 + 2 * (ROW + 3 * GAP) : ROW + 1 + TRAY.least + 4 * GAP;
    return Math.min(width / wide, height / (centred ? TALL + GAP : (1 + PILE) * TALL + 3 * GAP));
  },
  placesIn(share, card) {
    const { width, plate, centred } = share;
    const gap = GAP * card;
    const up = upIn(share, card);
    if (centred) {
      const tray = { ...up, x: up.x + card + gap, width: card };
      const x = tray.x + tray.width + gap;
      const corner = nameOverPiles({ ...up, x, width: width - x }, plate, card, 'left');
      return { up, tray, extra: row(up.x - 3 * gap - ROW * card, up.y, card), ...corner };
    }
    const tray = { ...up, x: up.x - gap - TRAY.least * card, width: TRAY.least * card };
    const open = row(tray.x - gap - ROW * card, up.y, card);
    const foot = up.y + ((1 + PILE) * TALL + 2 * GAP) * card;
    const x = open.x + (PILES + GAP) * card;
    const name = {
      x,
      y: foot - (PILE * TALL * card + plate) / 2,
      width: up.x + card - x,
      height: plate,
    };
    return { up, tray, extra: open, plate: name, ...piles(open.x, foot, PILE * card) };
  },
};

function row(x: number, y: number, card: number): Box {
  return { x, y, width: ROW * card, height: TALL * card };
}

function piles(x: number, foot: number, width: number): Pick<Places, 'won' | 'pile'> {
  const y = foot - TALL * width;
  return { won: upright(x, y, width), pile: upright(x + (1 + GAP / PILE) * width, y, width) };
}

/** The piles are as large as the box allows, and keep to one side of it, near the cards. */
function nameOverPiles(
  box: Box,
  plate: number,
  card: number,
  side: 'left' | 'right',
): Pick<Places, 'won' | 'pile' | 'plate'> {
  const width = Math.min(
    (box.width * PILE) / PILES,
    (box.height - plate - (GAP * card) / 2) / TALL,
  );
  const x = side === 'left' ? box.x : box.x + box.width - (PILES / PILE) * width;
  const foot = box.y + box.height;
  const y = foot - TALL * width - (GAP * card) / 2 - plate;
  return { plate: { ...box, y, height: plate }, ...piles(x, foot, width) };
}

/** The open card in a place. They read from their player's left. */
export function openBox({ x, y, height }: Box, place: number, turned: boolean): Box {
  const card = height / TALL;
  const fromLeft = turned ? TACTICS.choose - 1 - place : place;
  return upright(x + fromLeft * (1 + BETWEEN) * card, y, card);
}
