// The stars that a named player earns from each rival.
import { countedAt, endingAt, type Match } from '../../controller/play/match.ts';
import { chosenRules } from '../../controller/setup/presets.ts';
import type { Level, Participant } from '../../messages/players.ts';
import type { Seat } from '../../rules/seats.ts';
import type { GameResult } from '../../storage/results.ts';
import type { TacticsMatch } from './moves.ts';
import { RIVALS } from './rivals.ts';

export const MOST_STARS = 3;
/** Of the 54. */
export const CARDS_FOR_THREE_STARS = 34;

/** One person against one rival. */
export interface Duel {
  readonly seat: Seat;
  readonly person: Participant;
  readonly rival: Level;
}

export function duelOf(players: readonly Participant[]): Duel | null {
  const seat = players[0]?.computer ? 1 : 0;
  const [person, rival] = [players[seat], players[1 - seat]?.level];
  return players.length === 2 && person && !person.computer && rival
    ? { seat, person, rival }
    : null;
}

/** Stars need a random deal and no house rules. A link can leave out the jokers. */
export function isForStars({ origin, variant, game: { rules } }: Match): boolean {
  return origin === 'random' && rules.jokers === 2 && chosenRules(variant, rules).length === 0;
}

/** One for a win, two if nothing was taken back, and three if it was also a large one. */
export function starsOf(match: TacticsMatch): number {
  const [duel, turns] = [duelOf(match.players), countedAt(match)];
  if (!duel?.person.name || turns === null || !isForStars(match)) return 0;
  const ending = endingAt(match, turns);
  if (ending?.result !== duel.seat || ending.reason === 'stopped') return 0;
  if (match.retried) return 1;
  return match.game.pilesAfter(turns)[duel.seat].length >= CARDS_FOR_THREE_STARS ? 3 : 2;
}

/** The best that the player of this name has from each rival, in the ladder's order. */
export function ladderOf(name: string | null, results: readonly GameResult[]): Map<Level, number> {
  const ladder = new Map(RIVALS.map((rival) => [rival, 0]));
  for (const { players, stars = 0 } of results) {
    const duel = stars > 0 && duelOf(players);
    if (duel && name && duel.person.name === name)
      ladder.set(duel.rival, Math.max(stars, ladder.get(duel.rival) ?? 0));
  }
  return ladder;
}

/** The first rival that is not yet beaten, or else the top one. */
export function firstUnbeaten(ladder: ReadonlyMap<Level, number>): Level {
  return (RIVALS.find((rival) => !ladder.get(rival)) ?? RIVALS.at(-1)) as Level;
}

/** How many games of Tactics somebody has finished. People with no name count as one. */
export function gamesOf(name: string | null, results: readonly GameResult[]): number {
  return results.filter(
    ({ way, players }) =>
      way === 'tactics' && players.some((each) => !each.computer && each.name === name),
  ).length;
}
