import { answerTo, type Expression } from '../../rules/arithmetic.ts';

/** One thing to know by heart, such as 3 + 4. */
export type Fact = Expression;

export function goesBothWays({ operation }: Fact): boolean {
  return operation === 'sum' || operation === 'product';
}

/** 3 + 4 and 4 + 3 have the same key, and 5 − 2 and 5 − 3 do not. */
export function keyOfFact(fact: Fact): string {
  const { operation, x, y } = fact;
  return goesBothWays(fact) && x > y ? `${operation} ${y} ${x}` : `${operation} ${x} ${y}`;
}

export function isNegative(fact: Fact): boolean {
  return Math.min(fact.x, fact.y, answerTo(fact)) < 0;
}
