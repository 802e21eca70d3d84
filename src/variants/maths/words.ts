import { pairScoreOf } from '../../rules/arithmetic.ts';
import type { FactSet } from './fact-sets.ts';
import { t } from './messages/index.ts';
import type { MathsRules } from './rules.ts';

/** "Within 10", "Doubles". */
export function setInWords(set: FactSet): string {
  const words = t().maths.sets;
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
