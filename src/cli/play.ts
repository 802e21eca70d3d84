import type { Command } from 'commander';
import {
  MAX_DEAL_BYTES,
  parseDealText,
  playersFor,
  TOO_LONG,
  type DealText,
} from '../formats/deal-text.ts';
import { gameJson } from '../formats/json.ts';
import { readDealNumber } from '../formats/numbers.ts';
import { printable, printableJson } from '../formats/printable.ts';
import { writeLog } from '../messages/log.ts';
import { explain, t } from '../messages/messages.ts';
import { namesOf } from '../messages/players.ts';
import { Game } from '../rules/game.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { eachSeat } from '../rules/seats.ts';
import { linesOf } from './lines.ts';
import { addRuleFlags, readRuleFlags, warnOfIneffectiveRules } from './rule-flags.ts';
import { systemMessage, UsageError, type Terminal } from './terminal.ts';

const MOST_DEALS = 100_000;

const EXAMPLES = `
A file holds a pile for each player, top card first, a line each or split by "/".

Examples:
  war play --deal 12345 --pickup shuffled
  war play --deal 1-30 --json --trace
  war play --deal 7 --lines | diff - theirs.txt
  war play monday.txt tuesday.txt --json
  echo "Ada: 7 2 A / Grace: 7 3 4 5" | war play -`;

interface Flags {
  readonly deal?: string;
  readonly json?: boolean;
  readonly trace?: boolean;
  readonly lines?: boolean;
}

export function addPlayCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('play')
    .description('play deals and print them turn by turn')
    .argument('[files...]', 'files of deal text, or - for standard input')
    .option(
      '--deal <number>',
      'a deal number, or a range such as 1-30; with files, it only seeds shuffles',
    )
    .option('--json', 'print one line of JSON for each deal')
    .option('--trace', 'with --json, add the piles after every turn')
    .option('--lines', 'print just the piles, at the start and after each turn, for diff')
    .addHelpText('after', EXAMPLES);
  addRuleFlags(command);

  command.action(async (files: string[], flags: Flags) => {
    const rules = readRuleFlags(command);
    const [first, last] = readDealRange(flags.deal ?? '1');
    checkFlags(flags, files.length, last > first);
    warnOfIneffectiveRules(rules, files.length > 0, terminal);

    const play = (source: string, dealNumber: number, deal?: DealText): Promise<void> => {
      const game = new Game({ dealNumber, piles: deal?.piles ?? null, rules });
      if (flags.json)
        terminal.print(printableJson({ source, ...gameJson(game, flags.trace ?? false) }));
      else if (flags.lines) terminal.print(linesOf(game).join('\n'));
      else if (files.length > 1 || last > first)
        terminal.print(`== ${printable(source)}\n${logOf(game, deal)}\n`);
      else terminal.print(logOf(game, deal));
      return terminal.drained();
    };

    for (let number = first; number <= last && files.length === 0; number++)
      await play(`deal ${number}`, number);
    for (const file of files) {
      const deal = await readDeal(file, rules, terminal);
      const where = file === '-' ? 'standard input' : file;
      if (typeof deal === 'string') terminal.refuse(`${where}: ${deal}`);
      else {
        for (const warning of deal.warnings)
          terminal.warn(`${where}: ${t().deal.warning(warning)}`);
        await play(file, first, deal);
      }
    }
  });
}

function checkFlags({ deal, json, trace, lines }: Flags, files: number, isRange: boolean): void {
  if (files === 0 && deal === undefined)
    throw new UsageError('play needs a file, "-" or --deal N.');
  if (files > 0 && isRange)
    throw new UsageError('With files, --deal takes one number, not a range.');
  if (trace && !json)
    throw new UsageError('--trace needs --json. The log always shows every turn.');
  if (lines && json) throw new UsageError('--lines does not go with --json.');
  if (lines && (files > 1 || isRange))
    throw new UsageError('--lines takes one game: one file, or one deal number.');
}

function readDealRange(text: string): [first: number, last: number] {
  const [, from = text, to = from] = /^([^-–]+)[-–]([^-–]+)$/.exec(text) ?? [];
  const [first, last] = [readDealNumber(from, '--deal'), readDealNumber(to, '--deal')];
  if (last < first) throw new UsageError(`--deal runs backwards. Write ${last}-${first}.`);
  if (last - first < MOST_DEALS) return [first, last];
  throw new UsageError(
    `--deal takes at most ${t().number(MOST_DEALS)} deals. For more, use war simulate.`,
  );
}

function logOf(game: Game, deal?: DealText): string {
  const { turns, ending } = game.finish();
  const names = namesOf(
    eachSeat(game.rules.players, (seat) => ({ name: deal?.names[seat] ?? null, computer: false })),
  );
  const heading = deal?.title ? [t().deal.titleLine(deal.title.where, deal.title.text)] : [];
  return writeLog(game, names, turns, ending, heading);
}

/** Returns the deal, or else what is wrong with the file. */
async function readDeal(
  file: string,
  rules: HouseRules,
  terminal: Terminal,
): Promise<DealText | string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of terminal.read(file)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_DEAL_BYTES) break;
    }
  } catch (error) {
    return `Cannot read it: ${systemMessage(error)}.`;
  }
  // Its library would add a tenth to the start of every other command.
  const { decode } = await import('../formats/decode.ts');
  const deal = bytes.length > MAX_DEAL_BYTES ? TOO_LONG : parseDealText(decode(bytes), rules);
  if (deal.ok) return deal.value;
  if (deal.problem.code === 'one-for-high-ace')
    return `${explain(deal.problem)} For that, add --aces low.`;
  const players = playersFor(deal.problem);
  return explain(deal.problem) + (players ? ` Or play them all, with --players ${players}.` : '');
}
