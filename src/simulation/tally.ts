import type { Result } from '../rules/ending.ts';
import { MAX_TURNS, type HouseRules } from '../rules/house-rules.ts';
import { Kernel } from './kernel.ts';

export const MAX_GAMES = 100_000_000;

/** About a tenth of a second's work, however long the games are. */
const TURNS_A_BATCH = 8_000_000;

/** The deals from `from` on, played by these rules. */
export interface Deals {
  readonly rules: HouseRules;
  readonly from: number;
  readonly games: number;
}

export interface Example {
  readonly deal: number;
  readonly turns: number;
}

/** Counts, never lists, so that more games take no more memory. */
export interface Tally {
  games: number;
  results: Record<Result, number>;
  /** How many games ended after each number of turns. */
  lengths: Uint32Array;
  /** In the games that ended. */
  wars: number;
  /** By the aces dealt to player 1: how many games there were, and how many player 1 won. */
  gamesByAces: Uint32Array;
  winsByAces: Uint32Array;
  /** Of equals, each of these is the lowest deal number. */
  shortest: Example | null;
  longest: Example | null;
  endless: number | null;
}

export function emptyTally(lengths = new Uint32Array(0)): Tally {
  return {
    games: 0,
    results: { p1: 0, p2: 0, draw: 0, endless: 0 },
    lengths,
    wars: 0,
    gamesByAces: new Uint32Array(5),
    winsByAces: new Uint32Array(5),
    shortest: null,
    longest: null,
    endless: null,
  };
}

/** Plays the deals, and reports a tally of each batch as it is done. */
export function playDeals({ rules, from, games }: Deals, report: (batch: Tally) => void): void {
  const kernel = new Kernel(rules);
  const lengths = new Uint32Array(MAX_TURNS + 1);
  for (let played = 0; played < games;) {
    const batch = emptyTally(lengths.fill(0));
    for (let turns = 0; turns < TURNS_A_BATCH && played < games; turns += kernel.turns) {
      playDeal(kernel, from + played++, batch);
    }
    report({ ...batch, lengths: lengths.slice(0, (batch.longest?.turns ?? 0) + 1) });
  }
}

function playDeal(kernel: Kernel, deal: number, tally: Tally): void {
  const aces = kernel.deal(deal);
  const result = kernel.play();
  const { turns } = kernel;
  tally.games++;
  tally.results[result]++;
  addTo(tally.gamesByAces, aces, 1);
  addTo(tally.winsByAces, aces, Number(result === 'p1'));

  if (result === 'endless') {
    tally.endless ??= deal;
    return;
  }
  addTo(tally.lengths, turns, 1);
  tally.wars += kernel.wars;
  if (!tally.shortest || turns < tally.shortest.turns) tally.shortest = { deal, turns };
  if (!tally.longest || turns > tally.longest.turns) tally.longest = { deal, turns };
}

function addTo(counts: Uint32Array, place: number, more: number): void {
  counts[place] = (counts[place] ?? 0) + more;
}

/** The same whichever way round, so the order in which threads report makes no difference. */
export function addTallies(one: Tally, other: Tally): Tally {
  const both = (result: Result): number => one.results[result] + other.results[result];
  const firstOf = (key: 'shortest' | 'longest', sign: number): Example | null =>
    [one[key], other[key]]
      .filter((example) => example !== null)
      .sort((a, b) => sign * (a.turns - b.turns) || a.deal - b.deal)[0] ?? null;
  const endless = Math.min(one.endless ?? Infinity, other.endless ?? Infinity);
  return {
    games: one.games + other.games,
    results: { p1: both('p1'), p2: both('p2'), draw: both('draw'), endless: both('endless') },
    lengths: addCounts(one.lengths, other.lengths),
    wars: one.wars + other.wars,
    gamesByAces: addCounts(one.gamesByAces, other.gamesByAces),
    winsByAces: addCounts(one.winsByAces, other.winsByAces),
    shortest: firstOf('shortest', 1),
    longest: firstOf('longest', -1),
    endless: endless === Infinity ? null : endless,
  };
}

function addCounts(one: Uint32Array, other: Uint32Array): Uint32Array {
  const [longer, shorter] = one.length > other.length ? [one, other] : [other, one];
  return longer.map((count, place) => count + (shorter[place] ?? 0));
}
