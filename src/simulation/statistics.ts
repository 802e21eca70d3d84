import type { Result } from '../rules/ending.ts';
import type { Seat } from '../rules/seats.ts';
import type { Tally } from './tally.ts';

export interface Summary {
  readonly games: number;
  /** How many games had each result: the seats in order, then draws, then endless games. */
  readonly results: readonly (readonly [Result, number])[];
  /** The turns and wars are over the games that end, and null if none does. `sd` needs two such games. */
  readonly turns: {
    mean: number;
    /** Of an even number of games, it is half-way between the middle two. */
    median: number;
    p90: number;
    max: number;
    sd: number | null;
  } | null;
  readonly wars: { mean: number } | null;
}

export function summarize(tally: Tally): Summary {
  const { games, wins, draws, endless, lengths, longest } = tally;
  const bySeat = Array.from(wins, (count, seat) => [seat as Seat, count] as const);
  const results = [...bySeat, ['draw', draws], ['endless', endless]] as const;
  if (!longest) return { games, results, turns: null, wars: null };

  const ended = games - endless;
  const total = (of: (turns: number) => number): number =>
    lengths.reduce((sum, count, turns) => sum + count * of(turns), 0);
  const mean = total((turns) => turns) / ended;
  const sd = ended < 2 ? null : Math.sqrt(total((turns) => (turns - mean) ** 2) / (ended - 1));
  const median = (percentile(tally, 50) + lengthAt(tally, Math.floor(ended / 2) + 1)) / 2;
  return {
    games,
    results,
    turns: { mean, median, p90: percentile(tally, 90), max: longest.turns, sd },
    wars: { mean: tally.wars / ended },
  };
}

/** The length that this many percent of the games that end are within, by nearest rank. */
export function percentile(tally: Tally, percent: number): number {
  return lengthAt(tally, Math.ceil(((tally.games - tally.endless) * percent) / 100));
}

/** The shortest game has rank 1. */
function lengthAt({ lengths }: Tally, rank: number): number {
  let seen = 0;
  return lengths.findIndex((count) => (seen += count) >= rank);
}

/** Wilson's 95% interval for a share. Unlike the usual "±", it holds up near 0 and 1. */
export function interval(hits: number, tries: number): [low: number, high: number] {
  const z = 1.96;
  const middle = (hits + z ** 2 / 2) / (tries + z ** 2);
  const reach = (z * Math.sqrt((hits * (tries - hits)) / tries + z ** 2 / 4)) / (tries + z ** 2);
  return [hits === 0 ? 0 : middle - reach, hits === tries ? 1 : middle + reach];
}

/** Shares of 1 as whole numbers that add up to `total`: all are rounded down, and then those that lost most are rounded up. */
export function roundedShares(shares: readonly number[], total: number): number[] {
  const parts = shares.map((share) => ({
    whole: Math.floor(total * share),
    lost: (total * share) % 1,
  }));
  const missing = parts.reduce((left, { whole }) => left - whole, total);
  const raised = parts.toSorted((one, other) => other.lost - one.lost).slice(0, missing);
  return parts.map((part) => (raised.includes(part) ? part.whole + 1 : part.whole));
}

/** Each result's share of the games, rounded so that its percentages add up to 100. */
export function resultShares({ games, results }: Summary, decimals: number): Map<Result, number> {
  const total = 10 ** (decimals + 2);
  const parts = roundedShares(
    results.map(([, count]) => count / games),
    total,
  );
  return new Map(results.map(([result], place) => [result, (parts[place] as number) / total]));
}

/** The least of 1, 2, 5, 10, 20, 50… that is at least `size`. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(size, 1)));
  return power * ([1, 2, 5].find((step) => step * power >= size) ?? 10);
}

/** The games that ended after `from` to `to` turns. */
export interface Bin {
  readonly from: number;
  /** Null in the last bin, which takes every longer game. */
  readonly to: number | null;
  readonly games: number;
}

/** At most `most` bins of a round width, which cover the lengths up to `reach`, and one for the rest. */
export function histogram({ lengths }: Tally, reach: number, most: number): Bin[] {
  const width = roundStep(reach / most);
  const closed = Math.ceil(reach / width);
  return Array.from({ length: closed + 1 }, (_, bin) => {
    const from = bin * width + 1;
    const to = bin < closed ? from + width - 1 : null;
    const counts = lengths.subarray(from, to === null ? undefined : to + 1);
    return { from, to, games: counts.reduce((sum, count) => sum + count, 0) };
  });
}

export function binName({ from, to }: Bin, over: (turns: number) => string): string {
  return to === null ? over(from - 1) : to === from ? String(from) : `${from}–${to}`;
}

/** The 95% interval for the mean turns, by Student's t. It needs two games that end. */
export function turnsInterval(tally: Tally): [low: number, high: number] | null {
  const { mean = 0, sd = null } = summarize(tally).turns ?? {};
  if (sd === null) return null;
  const ended = tally.games - tally.endless;
  const reach = (student(ended - 1) * sd) / Math.sqrt(ended);
  return [Math.max(0, mean - reach), mean + reach];
}

/** From five degrees of freedom on, this series is right to two decimals. */
function student(freedom: number): number {
  const series = 1.96 + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5559 / freedom ** 3;
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? series;
}
