// What a child knows is worked out from their first answers.
import { keyOfFact, type Fact } from '../facts.ts';
import type { Answer } from '../questions.ts';

/** One child's first answers in one game, in the order given. */
export interface Work {
  /** The match's. */
  readonly id: string;
  readonly seat: number;
  readonly name: string;
  /** When the first of them was given, in milliseconds since 1970. */
  readonly time: number;
  readonly answers: readonly Answer[];
}

export interface Knowledge {
  /** As it was last asked. */
  readonly fact: Fact;
  /** A fact is to practise from a miss until it has been right first time twice running. */
  readonly rightsNeeded: number;
}

/** Each fact that a child was asked, by its key. `work` is theirs, the oldest first. */
export function knowledgeOf(work: readonly Work[]): Map<string, Knowledge> {
  const all = new Map<string, Knowledge>();
  for (const answer of work.flatMap(({ answers }) => answers)) {
    const key = keyOfFact(answer);
    const needed = all.get(key)?.rightsNeeded ?? 0;
    all.set(key, { fact: answer, rightsNeeded: answer.right ? Math.max(needed - 1, 0) : 2 });
  }
  return all;
}

export function factsToPractise(work: readonly Work[]): Fact[] {
  return [...knowledgeOf(work).values()].flatMap(({ fact, rightsNeeded }) =>
    rightsNeeded > 0 ? fact : [],
  );
}
