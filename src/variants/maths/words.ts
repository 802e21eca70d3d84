import { expressionInWords } from '../../messages/sums.ts';
import { pairScoreOf } from '../../rules/arithmetic.ts';
import type { FactSet } from './fact-sets.ts';
import type { Fact } from './facts.ts';
import { t } from './messages/index.ts';
import type { MathsRules } from './rules.ts';

const MOST_NAMED = 3;

/** "7 × 8, 6 × 9 and 4 more". */
export function factsInWords(facts: readonly Fact[], most: number): string {
  const named = facts
    .slice(0, most)
    .map((fact) => expressionInWords(fact).replaceAll(' ', '\u00a0'));
  return facts.length > most
    ? t().maths.sets.andMore(named.join(', '), facts.length - most)
    : named.join(', ');
}

/** "Within 10", "Doubles". */
export function setInWords(set: FactSet): string {
  const words = t().maths.sets;
  if ('list' in set) return factsInWords(set.list, MOST_NAMED);
  if ('only' in set) return words[set.only];
  if ('tables' in set)
    return words.ofTables(set.tables) + (set.upTo === 12 ? ` · ${words.toTwelve}` : '');
  return set.operation === 'compare' ? words.upTo(set.upTo) : words.within(set.upTo);
}

/** "Add · Within 10". Empty for a game that has neither facts nor sums. */
export function gameInWords(rules: MathsRules): string {
  const maths = pairScoreOf(rules);
  if (!rules.facts) return maths ? t().sums.names[maths] : '';
  return `${maths ? t().sums.names[maths] : t().practice.title} · ${setInWords(rules.facts.set)}`;
}
