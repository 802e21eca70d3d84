import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../formats/input-error.ts';
import { quote } from '../formats/printable.ts';
import { explain } from '../messages/messages.ts';
import { addCheckCommand } from './check/check.ts';
import { addPlayCommand } from './play.ts';
import { addSimulateCommand } from './simulate.ts';
import { UsageError, type Terminal } from './terminal.ts';

const EXAMPLES = `
Examples:
  war                          open the game in your browser
  war play --deal 12345        print deal 12345, turn by turn
  war play deal.txt --json     play the piles in a file
  war simulate --games 100000  sum up many games
  war check -- python3 war.py  check a War program of your own`;

export async function run(args: readonly string[], terminal: Terminal): Promise<void> {
  const program = new Command('war')
    .description('The card game War. With no command, opens the game in your browser.')
    .version(version)
    .option('--no-open', "only print the game's address")
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({ writeOut: (text) => terminal.print(text.trimEnd()), outputError: () => {} });
  addPlayCommand(program, terminal);
  addSimulateCommand(program, terminal);
  addCheckCommand(program, terminal);

  program.allowExcessArguments().action(async ({ open }: { open: boolean }) => {
    const [word] = program.args;
    if (word !== undefined)
      throw new UsageError(`${quote(word)} is not a command. See war --help.`);
    terminal.print(terminal.gameAddress);
    // With no browser, the printed address is all that we can offer.
    if (open) await terminal.openInBrowser(terminal.gameAddress).catch(() => {});
  });

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) return terminal.refuse(explain(error.problem));
    if (!(error instanceof UsageError || error instanceof CommanderError)) throw error;
    if (error instanceof CommanderError && error.exitCode === 0) return;
    terminal.refuse(error.message.replace(/^error: /, '').replaceAll('\n', ' '));
  }
}
