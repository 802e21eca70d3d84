// A game as a beginner's program can print it: the piles at the start, and after each turn.
import { writeRank } from '../formats/cards.ts';
import type { Game } from '../rules/game.ts';

export function linesOf(game: Game): string[] {
  return Array.from({ length: game.finish().turns + 1 }, (_, turn) => lineAfter(game, turn));
}

export function lineAfter(game: Game, turns: number): string {
  const piles = game.pilesAfter(turns).map((pile) => pile.map(writeRank).join(' '));
  return piles.join(' / ').trim();
}

/** The lines of a program's output that hold piles. */
export function linesIn(output: string): string[] {
  return output.split(/[\r\n]/).filter((line) => line.includes('/'));
}

/** The first turn at which two games' lines differ in more than spacing, case or T for 10. Null if none. */
export function firstDifference(ours: readonly string[], theirs: readonly string[]): number | null {
  const turn = ours.findIndex((line, place) => plain(line) !== plain(theirs[place]));
  if (turn >= 0) return turn;
  return theirs.length > ours.length ? ours.length : null;
}

/** Whether each pile has the same cards in both lines, in any order. */
export function haveSameCards(one: string, other: string): boolean {
  const sorted = (line: string): string =>
    plain(line)
      .split('/')
      .map((pile) => Array.from(pile).sort().join(''))
      .join('/');
  return sorted(one) === sorted(other);
}

/** A character for each card. */
function plain(line = ''): string {
  return line.replace(/\s/g, '').toUpperCase().replaceAll('10', 'T');
}
