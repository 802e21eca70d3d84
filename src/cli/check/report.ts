// Tells a student, or a marking script, how a program did.
import { writeLink } from '../../controller/setup/link.ts';
import { CLASSIC } from '../../controller/setup/presets.ts';
import type { StepName } from '../../features/how-it-works/algorithm.ts';
import { stepNumber } from '../../features/how-it-works/lines.ts';
import { turnVisits } from '../../features/how-it-works/visits.ts';
import { printable } from '../../formats/printable.ts';
import { logLine } from '../../messages/log.ts';
import { plainText } from '../../messages/phrase.ts';
import { namesOf } from '../../messages/players.ts';
import type { Game } from '../../rules/game.ts';
import { eachSeat } from '../../rules/seats.ts';
import { haveSameCards, lineAfter } from '../lines.ts';
import { dealLine, hasPassed, isCutOff, type Attempt, type Marks } from './marking.ts';
import { LIMITS } from './run-program.ts';

const LONGEST_LINE = 200;
const ERROR_LINES = 12;

/** `address` is the game's, for a link that opens the deal. */
export function markJson({ pickup, deals, passed, failure, open }: Marks, address: string): object {
  return {
    right: !failure,
    pickup,
    passed,
    deals,
    failure: failure && {
      cause: failure.cause ?? 'mismatch',
      deal: dealLine(failure.game),
      turn: failure.turn,
      step: stepOf(failure),
      expected: failure.expected,
      got: failure.got && shown(failure.got),
      link: linkTo(failure.game, address),
    },
    open: open.map((attempt) => ({ deal: dealLine(attempt.game), same: hasPassed(attempt) })),
  };
}

export function markText(
  { pickup, deals, passed, notRun, failure, open }: Marks,
  address: string,
): string {
  const order = passed > 0 ? `, with --pickup ${pickup}` : '';
  const left = notRun > 0 ? ` It had to be stopped, so ${notRun} were not tried.` : '';
  const paragraphs = failure
    ? [
        [`Not right: ${passed} of ${deals} deals match${order}.${left}`],
        ...failureText(failure, address),
      ]
    : [[`Right: all ${deals} deals match${order}.`]];
  if (open.length > 0)
    paragraphs.push([
      'The classic rules leave a tie with an empty pile open, so these do not count:',
      ...open.map(openText),
    ]);
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function failureText(failure: Attempt, address: string): string[][] {
  const { game, turn, expected, got, errors } = failure;
  const before = turn ? [`  Before:   ${lineAfter(game, turn - 1)}`] : [];
  const lastErrors = errors.trimEnd().split(/\r?\n/).filter(Boolean).slice(-ERROR_LINES);
  return [
    ['The simplest deal that fails:', `  ${dealLine(game)}`],
    failure.cause
      ? [`The program ${causeText(failure)}.`, ...lastErrors.map((line) => `  ${shown(line)}`)]
      : [],
    turn === null
      ? []
      : [
          whereText(failure),
          ...before,
          `  Expected: ${expected ?? '(no more lines)'}`,
          `  Got:      ${got === null ? '(no line with a "/")' : shown(got.trim())}`,
        ],
    turn && expected ? turnText(game, turn) : [],
    ['Watch it, and step through it under How it works:', `  ${linkTo(game, address)}`],
  ];
}

function causeText({ cause, status }: Attempt): string {
  if (cause === 'timeout') return `did not end within ${LIMITS.seconds} seconds, and was stopped`;
  if (cause === 'endless-output')
    return `printed over ${LIMITS.megabytes} MB of output, and was stopped`;
  return `crashed, with ${typeof status === 'number' ? 'exit status' : 'signal'} ${status ?? ''}`;
}

function whereText(failure: Attempt): string {
  const { turn, expected, got } = failure;
  if (!turn) return 'Its first line must be the deal itself, with no prompt before it.';
  const step = `step ${stepOf(failure) ?? ''} of the outline`;
  if (got === null && isCutOff(failure))
    return `It printed nothing for turn ${turn}, which takes ${step}. Unless it flushes each line, it may have got further.`;
  if (isMisordered(failure))
    return `At turn ${turn} the right cards are in the wrong order. See ${step}, and the orders that --pickup takes.`;
  return expected
    ? `It goes wrong at turn ${turn}, in ${step}.`
    : `It goes on after turn ${turn - 1}, where ${step} ends the game.`;
}

/** The turn in words, and then its way through the outline. */
function turnText(game: Game, turn: number): string[] {
  const names = namesOf(eachSeat(2, () => ({ name: null, computer: false })));
  const steps = turnVisits(game, turn).map(
    ({ step, note }) => `  ${stepNumber(step).padEnd(9)}${plainText(note, names)}`,
  );
  return [plainText(logLine(game, turn), names), ...steps];
}

/** The number of the step that is special to the turn that went wrong. */
function stepOf(failure: Attempt): string | null {
  const { game, turn } = failure;
  if (!turn) return null;
  if (isMisordered(failure)) return stepNumber('take');
  const steps = turnVisits(game, turn).map(({ step }) => step);
  const wars = steps.filter((step) => step === 'fullWar' || step === 'shortWar');
  const step: StepName =
    wars.length > 1 ? 'warOver' : (wars[0] ?? (steps.length > 0 ? 'take' : 'gameOver'));
  return stepNumber(step);
}

function isMisordered({ expected, got }: Attempt): boolean {
  return expected !== null && got !== null && haveSameCards(expected, got);
}

function openText(attempt: Attempt): string {
  const { game, cause, expected, got } = attempt;
  const line = (text: string | null): string =>
    text === null ? 'nothing' : `"${shown(text.trim())}"`;
  const how = cause
    ? `it ${causeText(attempt)}`
    : `it prints ${line(got)} where we print ${line(expected)}`;
  return `  ${dealLine(game).padEnd(9)}${hasPassed(attempt) ? 'the same as ours' : how}`;
}

function linkTo({ setup }: Game, address: string): string {
  return address + writeLink({ ...setup, variant: CLASSIC });
}

/** A program's own words, made short and safe for a terminal. */
function shown(line: string): string {
  return (
    printable(line.slice(0, LONGEST_LINE).replaceAll('\t', ' ')) +
    (line.length > LONGEST_LINE ? '…' : '')
  );
}
