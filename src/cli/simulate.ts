import type { Command } from 'commander';
import { writeRules } from '../formats/house-rules.ts';
import { readDealNumber, readWholeNumber } from '../formats/numbers.ts';
import { resultKey } from '../formats/seat-keys.ts';
import { en } from '../messages/en.ts';
import { listRules } from '../messages/log.ts';
import { resultName } from '../messages/narration.ts';
import { MAX_DEAL_NUMBER } from '../rules/random.ts';
import { simulate } from '../simulation/simulate.ts';
import {
  binName,
  histogram,
  percentile,
  summarize,
  resultShares,
} from '../simulation/statistics.ts';
import { MAX_GAMES, type Deals, type Tally } from '../simulation/tally.ts';
import { addRuleFlags, readRuleFlags, warnOfIneffectiveRules } from './rule-flags.ts';
import { UsageError, type Terminal } from './terminal.ts';

const MAX_THREADS = 256;
const LONGEST_BAR = 40;

const EXAMPLES = `
Examples:
  war simulate --games 1000000
  war simulate --games 20000 --pickup seat-order --json`;

interface Flags {
  readonly games: string;
  readonly from?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export function addSimulateCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('simulate')
    .description('play many deals and sum them up')
    .requiredOption('--games <number>', `how many deals, up to ${en.number(MAX_GAMES)}`)
    .option('--from <number>', 'the first deal number (default: 1)')
    .option('--threads <number>', 'how many threads (default: one for each core)')
    .option('--json', 'print one line of JSON')
    .addHelpText('after', EXAMPLES);
  addRuleFlags(command);

  command.action(async (flags: Flags) => {
    const deals = { rules: readRuleFlags(command), ...readRange(flags) };
    const threads =
      flags.threads === undefined
        ? terminal.threads.count
        : readWholeNumber(flags.threads, '--threads', MAX_THREADS);

    warnOfIneffectiveRules(deals.rules, false, terminal);

    const started = performance.now();
    const tally = await play(deals, threads, terminal).finally(() => terminal.showProgress(''));
    const seconds = Math.round(performance.now() - started) / 1000;
    terminal.print(flags.json ? asJson(tally, seconds) : describe(deals, tally, seconds));
  });
}

function readRange(flags: Flags): Omit<Deals, 'rules'> {
  const games = readWholeNumber(flags.games, '--games', MAX_GAMES);
  const from = readDealNumber(flags.from ?? '1', '--from');
  if (from + games - 1 <= MAX_DEAL_NUMBER) return { from, games };
  throw new UsageError(`--from and --games go past the last deal, ${en.number(MAX_DEAL_NUMBER)}.`);
}

function play(deals: Deals, count: number, terminal: Terminal): Promise<Tally> {
  return new Promise((resolve, reject) => {
    simulate(
      deals,
      { ...terminal.threads, count },
      {
        progress(tally) {
          terminal.showProgress(`${en.number(tally.games)} of ${en.number(deals.games)} games`);
          if (tally.games === deals.games) resolve(tally);
        },
        fail: (why) => reject(new UsageError(`Cannot simulate: ${why}.`)),
      },
    );
  });
}

function asJson(tally: Tally, seconds: number): string {
  const summary = summarize(tally);
  const results = Object.fromEntries(
    summary.results.map(([result, count]) => [resultKey(result), count]),
  );
  return JSON.stringify({ ...summary, results, seconds });
}

function describe({ rules, from, games }: Deals, tally: Tally, seconds: number): string {
  const summary = summarize(tally);
  const { results, turns, wars } = summary;
  const shares = resultShares(summary, 2);
  const row = (label: string, count: number, share = count / games): string =>
    label.padEnd(14) + en.number(count).padStart(12) + en.percent(share, 2).padStart(9);
  const lines = [
    `Deals ${from} to ${from + games - 1}, ${listRules(writeRules(rules))}, in ${seconds} s`,
    '',
    ...results.map(([result, count]) => row(resultName(result), count, shares.get(result))),
  ];
  if (!turns || !wars) return lines.join('\n');

  const bins = histogram(tally, percentile(tally, 99), 20);
  const tallest = Math.max(...bins.map((bin) => bin.games));
  const bar = (count: number): string => '#'.repeat(Math.round((LONGEST_BAR * count) / tallest));
  return [
    ...lines,
    '',
    `Turns: mean ${turns.mean.toFixed(1)}, median ${turns.median}, 90th percentile ${turns.p90}, most ${turns.max}`,
    `Wars a game: ${wars.mean.toFixed(1)}`,
    '',
    `${'Turns'.padEnd(14)}${'Games'.padStart(12)}`,
    ...bins.map((bin) =>
      `${row(binName(bin, en.results.over), bin.games)}  ${bar(bin.games)}`.trimEnd(),
    ),
  ].join('\n');
}
