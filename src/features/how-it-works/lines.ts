// The algorithm, read as the numbered lines of an outline.
import { ALGORITHM, type Block, type Statement, type StepName } from './algorithm.ts';
import { t } from './messages/index.ts';

export interface Line {
  /** Such as "5.2.1". */
  readonly number: string;
  readonly kind: 'do' | 'repeatUntil' | 'if' | 'otherwiseIf' | 'otherwise';
  /** Null for a bare "otherwise", which has no shape in the chart. */
  readonly step: StepName | null;
  readonly inside: readonly Line[];
}

type Unnumbered = readonly [Line['kind'], Line['step'], inside: Block];

export const LINES = numbered(ALGORITHM, '');

function numbered(block: Block, prefix: string): Line[] {
  return block
    .flatMap((statement) => linesOf(statement, 'if'))
    .map(([kind, step, inside], place) => {
      const number = `${prefix}${place + 1}`;
      return { number, kind, step, inside: numbered(inside, `${number}.`) };
    });
}

function linesOf(statement: Statement, opening: 'if' | 'otherwiseIf'): Unnumbered[] {
  if (typeof statement === 'string') return [['do', statement, []]];
  if ('until' in statement) return [['repeatUntil', statement.until, statement.repeat]];
  return [[opening, statement.if, statement.then], ...otherwise(statement.otherwise)];
}

/** An "if" that is all of an "otherwise" shares its line, which saves a level. */
function otherwise(block: Block): Unnumbered[] {
  const [first, second] = block;
  if (!first) return [];
  const isLoneIf = !second && typeof first !== 'string' && 'if' in first;
  return isLoneIf ? linesOf(first, 'otherwiseIf') : [['otherwise', null, block]];
}

export function stepNumber(name: StepName): string {
  const within = (line: Line): Line[] => [line, ...line.inside.flatMap(within)];
  return (LINES.flatMap(within).find(({ step }) => step === name) as Line).number;
}

/** A line's words, with its "repeat until" or "if" apart. */
export function wordsOf({ kind, step }: Line): [keyword: string, rest: string] {
  const { keywords, opens, steps } = t().algorithm;
  const sentence = step ? steps[step].sentence : '';
  return kind === 'do' ? ['', sentence] : [keywords[kind], opens(sentence && ` ${sentence}`)];
}
