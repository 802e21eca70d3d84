import { writeRules } from '../../formats/house-rules.ts';
import { resultKey } from '../../formats/seat-keys.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import type { Played } from '../../simulation/samples.ts';
import { interval, summarize, turnsInterval } from '../../simulation/statistics.ts';
import type { Trial } from './experiment.ts';
import type { Repeat } from './repeats.ts';

type CsvRow = readonly [
  measure: string,
  at: number | '',
  value: number | undefined,
  ...interval: number[],
];

/** One figure a row. No cell holds a comma, a quote or anything that a user typed. */
export function writeCsv(trials: readonly Trial[], from: number): string {
  const lines = trials.flatMap((trial) => {
    const rows: CsvRow[] = [['first_deal', '', from], ...rowsOf(trial)];
    return rows.map(([measure, at, value, low, high]) =>
      [rulesCell(trial.rules), measure, at, value, low, high].join(','),
    );
  });
  return ['rules,measure,at,value,low_95,high_95', ...lines, ''].join('\r\n');
}

/** One game a row. */
export function writeGamesCsv(
  lists: readonly (readonly [HouseRules, readonly Played[]])[],
): string {
  const lines = lists.flatMap(([rules, games]) => {
    const cell = rulesCell(rules);
    return games.map(({ deal, result, turns, wars, aces }) =>
      [
        cell,
        deal,
        resultKey(result),
        ...(result === 'endless' ? ['', ''] : [turns, wars]),
        aces,
      ].join(','),
    );
  });
  return ['rules,deal,result,turns,wars,p1_aces', ...lines, ''].join('\r\n');
}

/** One sample a row. Its mean is empty if none of its games ends. */
export function writeMeansCsv(repeats: readonly Repeat[]): string {
  const lines = repeats.flatMap(({ rules, games, from, means }) =>
    means.map((mean, place) => [rulesCell(rules), games, from + place * games, mean].join(',')),
  );
  return ['rules,games,first_deal,turns_mean', ...lines, ''].join('\r\n');
}

function rulesCell(rules: HouseRules): string {
  return writeRules(rules).join(' ') || 'standard';
}

function rowsOf({ tally }: Trial): CsvRow[] {
  const { games, results, turns, wars } = summarize(tally);
  const share = (measure: string, at: number | '', hits: number, tries: number): CsvRow[] =>
    tries === 0 ? [] : [[measure, at, hits / tries, ...interval(hits, tries)]];
  return [
    ['games', '', games],
    ...results.flatMap(([result, hits]) => share(`${resultKey(result)}_share`, '', hits, games)),
    ...Object.entries(turns ?? {}).map(([name, value]): CsvRow => [
      `turns_${name}`,
      '',
      value ?? undefined,
      ...(name === 'mean' ? (turnsInterval(tally) ?? []) : []),
    ]),
    ['wars_mean', '', wars?.mean],
    ['shortest_deal', '', tally.shortest?.deal],
    ['longest_deal', '', tally.longest?.deal],
    ['endless_deal', '', tally.endlessDeal ?? undefined],
    ...[...tally.gamesByAces].flatMap((tries, aces) =>
      share('p1_share_by_aces', aces, tally.winsByAces[aces] ?? 0, tries),
    ),
    ...[...tally.lengths].flatMap((count, length): CsvRow[] =>
      count ? [['games_by_turns', length, count]] : [],
    ),
  ];
}
