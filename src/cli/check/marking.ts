// Gives a program each deal, and compares what it prints with the real game.
import type { Game } from '../../rules/game.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { firstDifference, lineAfter, linesIn, linesOf } from '../lines.ts';
import { checkedDeals, gameOf, OPEN_DEALS, type Deal, type Pickup } from './deals.ts';
import type { Run } from './run-program.ts';

/** How a program did on one deal, judged by one pickup. */
export interface Attempt extends Omit<Run, 'output'> {
  readonly game: Game;
  /** The first turn that it printed wrongly, where 0 is the start. Null if it printed them all rightly. */
  readonly turn: number | null;
  /** Our line for that turn, and the program's. */
  readonly expected: string | null;
  readonly got: string | null;
}

export interface Marks {
  /** The order that fits the program best. */
  readonly pickup: Pickup;
  readonly deals: number;
  readonly passed: number;
  /** The deals that were left once it had to be stopped. */
  readonly notRun: number;
  /** The simplest deal that it failed. */
  readonly failure: Attempt | null;
  /** The deals that the classic rules leave open. */
  readonly open: readonly Attempt[];
}

type Play = (line: string) => Promise<Run>;

export const hasPassed = ({ turn, cause }: Attempt): boolean => turn === null && cause === null;
/** Whether it was ended by the clock or a signal, and so has lost any output that it had not flushed. */
export const isCutOff = ({ cause, status }: Pick<Run, 'cause' | 'status'>): boolean =>
  cause === 'timeout' || (cause === 'crash' && typeof status === 'string');
const wasStopped = ({ cause }: Attempt): boolean => cause !== null && cause !== 'crash';

const passes = (attempts: readonly Attempt[]): number => attempts.filter(hasPassed).length;
const wrongAt = ({ game, turn }: Attempt): number => turn ?? game.finish().turns;
const rightTurns = (attempts: readonly Attempt[]): number =>
  attempts.reduce((sum, attempt) => sum + wrongAt(attempt), 0);

export async function mark(
  play: Play,
  rules: HouseRules,
  pickups: readonly Pickup[],
): Promise<Marks> {
  const deals = checkedDeals(rules);
  const each = await tryAll(
    play,
    deals,
    pickups.map((pickup) => ({ ...rules, pickup })),
  );
  // Where no order passes more deals, the program's own is the one that it keeps to for longest.
  const [attempts = []] = each.toSorted(
    (one, other) => passes(other) - passes(one) || rightTurns(other) - rightTurns(one),
  );
  const pickup = pickups[each.indexOf(attempts)] as Pickup;

  const [failure = null] = attempts.filter((attempt) => !hasPassed(attempt)).sort(simplestFirst);
  const [open = []] = await tryAll(play, attempts.some(wasStopped) ? [] : OPEN_DEALS, [
    { ...rules, pickup },
  ]);
  return {
    pickup,
    deals: deals.length,
    passed: passes(attempts),
    notRun: deals.length - attempts.length,
    failure,
    open,
  };
}

/** Runs each deal once, and returns a list of attempts for each set of rules. It never waits twice. */
async function tryAll(
  play: Play,
  deals: readonly Deal[],
  ruleSets: readonly HouseRules[],
): Promise<Attempt[][]> {
  const lists = ruleSets.map((): Attempt[] => []);
  for (const deal of deals) {
    const games = ruleSets.map((rules) => gameOf(deal, rules));
    const { output, ...run } = await play(`${dealLine(games[0] as Game)}\n`);
    // A program that is cut off may be in the middle of a line.
    const theirs = linesIn(isCutOff(run) ? output.slice(0, output.lastIndexOf('\n') + 1) : output);
    const attempts = games.map((game) => judge(game, theirs, run));
    attempts.forEach((attempt, place) => lists[place]?.push(attempt));
    if (attempts.some(wasStopped)) break;
  }
  return lists;
}

export function dealLine(game: Game): string {
  return lineAfter(game, 0);
}

function judge(game: Game, theirs: readonly string[], run: Omit<Run, 'output'>): Attempt {
  const ours = linesOf(game);
  const turn = isCutOff(run) && theirs.length === 0 ? 1 : firstDifference(ours, theirs);
  const at = (lines: readonly string[]): string | null =>
    turn === null ? null : (lines[turn] ?? null);
  return { ...run, game, turn, expected: at(ours), got: at(theirs) };
}

/** A small deal before a whole game, and then the one that goes wrong soonest. */
function simplestFirst(one: Attempt, other: Attempt): number {
  const isWhole = ({ game }: Attempt): number => Number(game.pilesAfter(0).flat().length === 52);

  return isWhole(one) - isWhole(other) || wrongAt(one) - wrongAt(other);
}
