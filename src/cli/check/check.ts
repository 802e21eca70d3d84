import { Option, type Command } from 'commander';
import { printableJson, quote } from '../../formats/printable.ts';
import { addRuleFlags, readRuleFlags } from '../rule-flags.ts';
import { systemMessage, UsageError, type Terminal } from '../terminal.ts';
import { FIXED_PICKUPS } from './deals.ts';
import { mark } from './marking.ts';
import { markJson, markText } from './report.ts';
import type { Run } from './run-program.ts';

const EXAMPLES = `
The program is run once for each deal, with your own rights: check only what you would run yourself.
It reads one line, such as "9 5 10 / 4 Q", and prints the start and every turn as war play --lines does.
The exit status is 0 if it is right, 1 if it is not, and 2 for bad use.

Examples:
  war check -- python3 war.py
  war check --face-down 1 --json -- java War`;

interface Flags {
  readonly pickup?: string;
  readonly json?: boolean;
}

export function addCheckCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description('check a War program of your own, and show its first mistake')
    .usage('[options] -- <command...>')
    .argument('[command...]', 'what runs the program')
    .addOption(
      new Option('--pickup <order>', 'the order of won cards, if it may not be any').choices(
        FIXED_PICKUPS,
      ),
    )
    .option('--json', 'print one line of JSON')
    .addHelpText('after', EXAMPLES);
  addRuleFlags(command, ['face-down']);

  command.action(async (words: string[], flags: Flags) => {
    const rules = readRuleFlags(command);
    const [file = ''] = words;
    if (!file) throw new UsageError('check needs a command, as in: war check -- python3 war.py');

    let count = 0;
    async function play(line: string): Promise<Run> {
      terminal.showProgress(`Deal ${++count}`);
      try {
        return await terminal.runProgram(words, line);
      } catch (error) {
        const hint = file.includes(' ') ? ' Write the command without quotes round it.' : '';
        throw new UsageError(`Cannot run ${quote(file)}: ${systemMessage(error)}.${hint}`);
      } finally {
        terminal.showProgress('');
      }
    }

    const result = await mark(play, rules, flags.pickup ? [rules.pickup] : FIXED_PICKUPS);
    const { gameAddress } = terminal;
    terminal.print(
      flags.json ? printableJson(markJson(result, gameAddress)) : markText(result, gameAddress),
    );
    if (result.failure) terminal.fail();
  });
}
