// How each rival picks.
import { drawBelow } from '../../rules/random.ts';
import { candidatesIn, cleverPick, leadOf, type Candidate } from './clever.ts';
import { playouts } from './playouts.ts';
import type { VisibleState } from './visible.ts';

/** The ladder, in the order of what there is to learn. */
export const LEVELS = ['easy', 'show-off', 'hothead', 'clever', 'cunning', 'sharp'] as const;
export type LevelId = (typeof LEVELS)[number];

/** How many ways Sharp imagines that the unseen cards might lie. */
const GUESSES = 100;
/** Guesses are noisy, so another card must win so many more of them to be preferred to Clever's. */
const HEAD_START = 4;

/** Each returns the place of an open card. The candidates have the worst first. */
const HABITS: Record<
  Exclude<LevelId, 'sharp'>,
  (candidates: Candidate[], visible: VisibleState) => number
> = {
  easy: (candidates, { position }) => drawBelow({ ...position.stream }, candidates.length),
  'show-off': (candidates) => (candidates.at(-1) as Candidate).place,
  hothead: (candidates) => candidates.find(({ gap }) => gap === 0)?.place ?? cleverPick(candidates),
  clever: cleverPick,
  cunning(candidates, visible) {
    const peaceful = candidates.filter(({ gap }) => gap !== 0);
    return cleverPick(leadOf(visible) < 0 || peaceful.length === 0 ? candidates : peaceful);
  },
};

/** Returns the place of the open card to pick. A generator, so that the page can draw between Sharp's guesses. */
export function* think(level: LevelId, visible: VisibleState): Generator<void, number> {
  const candidates = candidatesIn(visible);
  if (level !== 'sharp') return HABITS[level](candidates, visible);
  if (candidates.length === 1) return 0;

  const usual = cleverPick(candidates);
  let wins = candidates.map((_, place): number => (place === usual ? HEAD_START : 0));
  const guesses = playouts(visible);
  for (let guess = 0; guess < GUESSES; guess++) {
    const winsWith = guesses.next().value;
    wins = wins.map((count, place) => count + Number(winsWith(place)));
    yield;
  }
  return wins.indexOf(Math.max(...wins));
}
