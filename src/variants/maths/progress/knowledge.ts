// What a child knows is worked out from their first answers.
import { orderOf } from '../../../storage/answers.ts';
import type { Answer, AnswerSet } from '../../../storage/current.ts';
import { keyOfFact, type Fact } from '../facts.ts';

export interface Knowledge {
  /** As it was last asked. */
  readonly fact: Fact;
  /** A fact is to practise from a miss until it has been right first time twice running. */
  readonly rightsNeeded: number;
}

/** Each fact that a child was asked, by its key. `sets` is theirs, the oldest first. */
export function knowledgeOf(sets: readonly AnswerSet[]): Map<string, Knowledge> {
  const all = new Map<string, Knowledge>();
  for (const answer of inOrder(sets)) {
    const key = keyOfFact(answer);
    const needed = all.get(key)?.rightsNeeded ?? 0;
    all.set(key, { fact: answer, rightsNeeded: answer.right ? Math.max(needed - 1, 0) : 2 });
  }
  return all;
}

export function factsToPractise(sets: readonly AnswerSet[]): Fact[] {
  return [...knowledgeOf(sets).values()].flatMap(({ fact, rightsNeeded }) =>
    rightsNeeded > 0 ? fact : [],
  );
}

export function inOrder(sets: readonly AnswerSet[]): Answer[] {
  return sets.flatMap(({ answers }) => answers).sort((one, other) => orderOf(one) - orderOf(other));
}
