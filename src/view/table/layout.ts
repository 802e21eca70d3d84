// Shares the table out, once for each size. A flip then moves things, and lays nothing out.
import type { Size } from '../../platform/device.ts';
import { cardsUp, type Rules } from '../../rules/house-rules.ts';
import { mapSeats, seatsFor, type BySeat, type Seat } from '../../rules/seats.ts';
import { DEEP, GAP, TALL, WIDE, type Arrangement, type Box, type Places } from './places.ts';

/** What a variant may ask of the layout. */
export interface LayoutOptions {
  /** Whether to keep room in the status bar for a prompt. */
  readonly hasPrompt?: boolean;
  /** In place of `DEEP` and `WIDE`. The players then always face each other. */
  readonly arrangements?: readonly [deep: Arrangement, wide: Arrangement];
}

export interface LayoutInput extends Size, LayoutOptions {
  /** The player's size of text, in pixels. */
  readonly rem: number;
  readonly rules: Rules;
  /** The far seats that are turned round to their players. */
  readonly turned: readonly Seat[];
}

export interface SeatLayout extends Places {
  readonly turned: boolean;
}

export interface Layout extends Size {
  /** Whether the whole table is given a quarter turn, for two players at its short ends. */
  readonly endToEnd: boolean;
  /** The width of a card, in pixels. */
  readonly card: number;
  readonly seats: BySeat<SeatLayout>;
  /** Where the status goes, in type of at most `font` pixels. */
  readonly statusBar: Box;
  readonly font: number;
}

/** A player's share of the table. `far` ones are across the status bar, and `mirrored` ones on the right. */
interface Zone extends Box {
  readonly far: boolean;
  readonly mirrored: boolean;
  readonly centred: boolean;
}

interface Seating {
  readonly statusBar: Box;
  readonly zones: readonly Zone[];
}

export const PROMPT_HEIGHT = 48;
/** The share of the table that is left free at each side. */
const EDGE = 0.03;
const LARGEST_CARD = 270;
/** The status bar's height, in lines of type. */
const STATUS_BAR = { narrow: 4.6, wide: 3.3, withEcho: 1.4, mostShare: 0.25 };
/** How much larger its cards must be, for a layout to be preferred to an earlier one. */
const CLEARLY = 1.18;

/** The seats across the table from player 1. */
export function farSeats(players: number): Seat[] {
  return players === 2 ? [1] : players === 3 ? [2] : [2, 3];
}

/** Of the ways to seat the players and arrange their things, the one with the largest cards. */
export function layOut(input: LayoutInput): Layout {
  const { rules, turned, rem, hasPrompt, arrangements } = input;
  const endToEnd = rules.players === 2 && turned.length > 0 && input.width > input.height;
  const size = endToEnd
    ? { width: input.height, height: input.width }
    : { width: input.width, height: input.height };
  const font = (Math.min(Math.max(15, 0.047 * Math.min(size.width, size.height)), 28) * rem) / 16;
  const lines = isWide(size, font) ? STATUS_BAR.wide : STATUS_BAR.narrow;
  const wanted = lines * font * (turned.length > 0 ? STATUS_BAR.withEcho : 1);
  const statusBar =
    Math.min(wanted, STATUS_BAR.mostShare * size.height) + (hasPrompt ? PROMPT_HEIGHT / 2 : 0);

  const plate = Math.min(1.8 * font, Math.max(20, 0.06 * size.height));
  const needs = { cardsUp: cardsUp(rules), wonPile: rules['won-cards'] !== 'under', plate };
  const lay = ({ zones, statusBar }: Seating, { cardIn, placesIn }: Arrangement): Layout => {
    const card = Math.min(LARGEST_CARD, ...zones.map((zone) => cardIn({ ...zone, ...needs })));
    const seats = mapSeats(zones, (zone, seat) => ({
      ...onTable(placesIn({ ...zone, ...needs }, card), zone),
      turned: turned.includes(seat),
    }));
    return { ...size, endToEnd, card, seats, statusBar, font };
  };

  const across = facing(size, statusBar, rules.players);
  const [deep, wide] = arrangements ?? [DEEP, WIDE];
  const layouts = [lay(across, deep)];
  if (rules.players === 2 && turned.length === 0 && !arrangements) {
    const { card } = lay(abreast(size, statusBar, Infinity), WIDE);
    layouts.push(lay(abreast(size, statusBar, (TALL + 2 * GAP) * card + plate), WIDE));
  }
  layouts.push(lay(across, wide));
  return layouts.reduce((best, each) => (each.card > CLEARLY * best.card ? each : best));
}

/** Whether a verdict fits on one line. */
export function isWide({ width }: Size, font: number): boolean {
  return width > 30 * font;
}

function edgeOf({ width, height }: Size): number {
  return EDGE * Math.min(width, height);
}

/** The players face each other across the status bar. Players 1 and 2 of three or four are near, and anybody alone is in the middle. */
function facing(size: Size, statusBar: number, players: number): Seating {
  const edge = edgeOf(size);
  const height = (size.height - statusBar) / 2 - edge;
  const far = farSeats(players);
  const zones = seatsFor(players).map((seat) => {
    const isFar = far.includes(seat);
    const centred = (isFar ? far.length : players - far.length) === 1;
    const mirrored = seat % 2 === 1;
    const width = (size.width - 2 * edge) / (centred ? 1 : 2);
    const x = mirrored ? size.width - edge - width : edge;
    const y = isFar ? edge : edge + height + statusBar;
    return { x, y, width, height, far: isFar, mirrored, centred };
  });
  return { zones, statusBar: { x: 0, y: edge + height, width: size.width, height: statusBar } };
}

/** Two players side by side, who need no more than `deep` pixels. The status bar over them has the rest. */
function abreast(size: Size, least: number, deep: number): Seating {
  const edge = edgeOf(size);
  const [width, height] = [(0.5 - EDGE) * size.width, Math.min(deep, size.height - least - edge)];
  const statusBar = Math.min(size.height - height - edge, 2 * least);
  const y = (size.height - edge - statusBar - height) / 2;
  const left = {
    x: size.width / 2 - width,
    y: y + statusBar,
    width,
    height,
    far: false,
    mirrored: false,
    centred: false,
  };
  return {
    zones: [left, { ...left, x: size.width / 2, mirrored: true }],
    statusBar: { x: 0, y, width: size.width, height: statusBar },
  };
}

function onTable({ up, tray, pile, won, plate, extra }: Places, zone: Zone): Places {
  const moved = ({ x, y, width, height }: Box): Box => ({
    x: zone.x + (zone.mirrored ? zone.width - x - width : x),
    y: zone.y + (zone.far ? zone.height - y - height : y),
    width,
    height,
  });
  return {
    up: moved(up),
    tray: moved(tray),
    pile: moved(pile),
    won: won && moved(won),
    plate: moved(plate),
    extra: extra && moved(extra),
  };
}

/** The style that puts something in a box. */
export function at({ x, y, width, height }: Box, turned = false): string {
  const px = (length: number): string => `${Math.round(length)}px`;
  return `left: ${px(x)}; top: ${px(y)}; width: ${px(width)}; height: ${px(height)}; rotate: ${turned ? '180deg' : 'none'};`;
}
