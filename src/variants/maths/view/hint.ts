// The way to work a fact out, which its words and its picture both follow.
import { signed } from '../../../messages/sums.ts';
import { isNegative, type Fact } from '../facts.ts';
import { t } from '../messages/index.ts';
import type { MathsRules } from '../rules.ts';

/** Equal hops along a number line. A negative `step` goes left. */
export interface Hops {
  readonly from: number;
  readonly hops: number;
  readonly step: number;
}

/** Whether any answer of this game may be negative. */
export function hasNegatives({ facts }: MathsRules): boolean {
  if (facts && 'list' in facts.set) return facts.set.list.some(isNegative);
  return !!facts && 'only' in facts.set && facts.set.only === 'integers';
}

/** Among negative numbers a fact is worked out on a number line. A zero makes no hop. */
export function isWalked(fact: Fact, rules: MathsRules): boolean {
  return hasNegatives(rules) && fact.x !== 0 && fact.y !== 0;
}

export function hopsOf({ operation, x, y }: Fact): Hops {
  if (operation === 'product') return { from: 0, hops: Math.abs(x), step: Math.sign(x) * y };
  return { from: x, hops: Math.abs(y), step: Math.sign(operation === 'sum' ? y : -y) };
}

export function hintInWords(fact: Fact, rules: MathsRules): string {
  const { hints, whichWay, walk } = t().practice;
  if (!isWalked(fact, rules)) return hints[fact.operation as keyof typeof hints](fact.x, fact.y);
  const { from, hops, step } = hopsOf(fact);
  const way = whichWay[fact.operation as keyof typeof whichWay](signed(fact.y), step < 0);
  return `${way} ${walk(signed(from), hops, Math.abs(step))}`;
}
