// How the computer picks in Tactics.
import type { Card, Pile } from '../../rules/card.ts';
import type { Position } from '../../rules/dealing.ts';
import { shuffle } from '../../rules/deck.ts';
import { endingDetector } from '../../rules/ending.ts';
import { drawBelow, type Stream } from '../../rules/random.ts';
import { scoreOf, strength } from '../../rules/scoring.ts';
import { mapSeats, type Seat } from '../../rules/seats.ts';
import { playTurn } from '../../rules/turn.ts';
import { openCards, pickingOrder, withCardOnTop } from './rules.ts';
import type { Picking, VisibleState } from './visible.ts';

export const LEVELS = ['easy', 'clever', 'sharp'] as const;
export type Level = (typeof LEVELS)[number];

/** How many ways Sharp imagines that the unseen cards might lie. */
const GUESSES = 100;
/** Guesses are noisy, so another card must win so many more of them to be preferred to Clever's. */
const HEAD_START = 4;

/** Returns the place of the open card to pick. A generator, so that the page can draw between steps. */
export function* think(level: Level, sight: VisibleState): Generator<void, number> {
  if (level === 'easy') return drawBelow({ ...sight.position.stream }, choices(sight).length);
  if (level === 'clever' || choices(sight).length === 1) return cleverPick(sight);

  const usual = cleverPick(sight);
  const cards = choices(sight).map((_, place) => ({
    place,
    wins: place === usual ? HEAD_START : 0,
  }));
  let { stream } = sight.position;
  for (let guess = 0; guess < GUESSES; guess++) {
    const position = imagine(sight, stream);
    stream = position.stream;
    for (const card of cards) if (winsWith({ ...sight, position }, card.place)) card.wins++;
    yield;
  }
  return cards.reduce((best, card) => (card.wins > best.wins ? card : best)).place;
}

function choices({ position, order, made }: Picking): Pile {
  return openCards(position.holdings[order[made] as Seat]);
}

/** The cheapest card that is sure to win, or else one that ties, or else the worst. */
function cleverPick(picking: Picking): number {
  const { rules, position, order, made } = picking;
  const laid = order.slice(0, made).map((seat) => position.holdings[seat].hand[0] as Card);
  const toCome = order.slice(made + 1).flatMap((seat) => openCards(position.holdings[seat]));
  const worth = (card: Card, ...beside: Pile): number =>
    strength(scoreOf([card], [...laid, ...beside], rules), rules);

  const cards = choices(picking).map((card, place) => {
    const gaps = [...laid, ...toCome].map((rival) => worth(card, rival) - worth(rival, card));
    return { place, worth: worth(card), gap: Math.min(...gaps) };
  });
  const worstFirst = cards.sort((one, other) => one.worth - other.worth);
  const sure = worstFirst.find(({ gap }) => gap > 0);
  const tying = worstFirst.find(({ gap }) => gap === 0);
  return (sure ?? tying ?? worstFirst[0])?.place ?? 0;
}

/** One way that the unseen cards might lie. */
function imagine({ position, unseen, faceDown }: VisibleState, from: Stream): Position {
  const { cards, stream } = shuffle(unseen, from);
  const left = [...cards];
  const holdings = mapSeats(position.holdings, ({ hand, won }, seat) => ({
    hand: hand.concat(left.splice(0, faceDown[seat])),
    won,
  }));
  return { holdings, stream };
}

/** Whether the picker wins the game, if they make this pick and all are Clever after it. */
function winsWith(start: Picking, place: number): boolean {
  const { rules } = start;
  const judge = endingDetector(start.position, rules);
  let picking = afterPick(start, place);
  for (;;) {
    while (picking.made < picking.order.length) picking = afterPick(picking, cleverPick(picking));
    const [turn, turns] = [playTurn(picking.position, rules), picking.turns + 1];
    const ending = judge(turn, turns);
    if (ending) return ending.result === start.order[start.made];
    const order = pickingOrder(turn.after, turn.taker as Seat);
    picking = { rules, position: turn.after, order, turns, made: 0 };
  }
}

function afterPick({ rules, position, order, turns, made }: Picking, place: number): Picking {
  const picked = withCardOnTop(position, order[made] as Seat, place);
  return { rules, position: picked, order, turns, made: made + 1 };
}
