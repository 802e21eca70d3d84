// What a child knows, worked out from their first answers. docs/rules.md defines the four states.
import { groupBy } from '../../formats/group-by.ts';
import { localDate } from '../../messages/dates.ts';
import { orderOf } from '../../storage/answers.ts';
import type { Answer, AnswerSet } from '../../storage/current.ts';
import { keyOfFact, type Fact } from './facts.ts';

export const STATES = ['known', 'learning', 'toPractise', 'notAsked'] as const;
export type FactState = (typeof STATES)[number];

/** A right answer within this many seconds was remembered, and not counted out. */
const QUICK = 6;

export interface Knowledge {
  /** As it was last asked. */
  readonly fact: Fact;
  readonly state: Exclude<FactState, 'notAsked'>;
  /** Larger for a fact that was asked more recently. */
  readonly lastAsked: number;
}

/** Each fact that a child was asked, by its key. */
export function knowledgeOf(sets: readonly AnswerSet[]): Map<string, Knowledge> {
  const byFact = groupBy(inOrder(sets), keyOfFact);
  return new Map(
    [...byFact].map(([key, answers]) => {
      const last = answers.at(-1) as Answer;
      const { operation, x, y } = last;
      return [
        key,
        { fact: { operation, x, y }, state: stateOf(answers), lastAsked: orderOf(last) },
      ];
    }),
  );
}

function stateOf(answers: readonly Answer[]): Knowledge['state'] {
  const lastMiss = answers.findLastIndex(({ right }) => !right);
  const since = answers.slice(lastMiss + 1);
  if (lastMiss >= 0 && since.length < 2) return 'toPractise';
  const [first, ...later] = since.filter(({ seconds = Infinity }) => seconds <= QUICK);
  const firstDay = first && localDate(first.time);
  return later.some(({ time }) => localDate(time) !== firstDay) ? 'known' : 'learning';
}

/** The most recently asked first. */
export function factsToPractise(knowledge: ReadonlyMap<string, Knowledge>): Fact[] {
  return [...knowledge.values()]
    .filter(({ state }) => state === 'toPractise')
    .sort((one, other) => other.lastAsked - one.lastAsked)
    .map(({ fact }) => fact);
}

export function inOrder(sets: readonly AnswerSet[]): Answer[] {
  return sets.flatMap(({ answers }) => answers).sort((one, other) => orderOf(one) - orderOf(other));
}
