// The rules of Maths War: facts, or two playing cards that are read as arithmetic.
import type { Pile } from '../../rules/card.ts';
import type { Fact, Operation } from '../../rules/fact.ts';
import type { Facts, HouseRules, Rules } from '../../rules/house-rules.ts';
import { valueOf } from '../../rules/scoring.ts';

export const MATHS_GAMES = [
  'sum',
  'difference',
  'product',
  'quotient',
  'digits',
  'fraction',
] as const;
export type MathsGame = (typeof MATHS_GAMES)[number];

/** With an odd number of facts, two players seldom draw. */
export const EACH = { usual: 11, longer: 21, most: 31 };
const LONGER_TURNS = 30;

/** A war is simply the next comparison. */
const ONCE_THROUGH = { 'face-down': 0, 'war-with': 'tied', 'won-cards': 'kept' } as const;

export function factRules(facts: Facts): Partial<Rules> {
  // The set does the scoring, so `score` only says how many cards go up.
  return { ...ONCE_THROUGH, facts, score: facts.set.operation === 'compare' ? 'rank' : 'sum' };
}

/** Given piles are of playing cards, so they are played by the house rules that come nearest. */
export function withoutFacts({ facts, ...rules }: Rules): HouseRules {
  if (!facts) return rules;
  const { operation } = facts.set;
  if (operation === 'compare') return { ...rules, deck: 'A-10', aces: 'low' };
  return { ...rules, deck: 'A-10', score: operation === 'quotient' ? 'product' : operation };
}

/** Once through the deck or, if `longer`, round and round it up to a limit. */
export function mathsRules(score: HouseRules['score'], longer: boolean): Partial<HouseRules> {
  // A 10 is not a digit.
  const once = { ...ONCE_THROUGH, score, deck: score === 'digits' ? 'A-9' : 'A-10' } as const;
  return longer ? { ...once, 'won-cards': 'shuffled', 'turn-limit': LONGER_TURNS } : once;
}

/** Null where one card each is compared. */
export function mathsGameOf({ facts, score }: Rules): MathsGame | null {
  const game = facts?.set.operation ?? score;
  return game === 'compare' || game === 'rank' ? null : game;
}

export function isLonger(rules: Rules): boolean {
  return rules.facts ? rules.facts.each > EACH.usual : rules['won-cards'] !== 'kept';
}

/** Whether a child can be asked for their score. A fraction or two digits is its own answer. */
export function hasAnswers(rules: Rules): boolean {
  return ![null, 'digits', 'fraction'].includes(mathsGameOf(rules));
}

/** The two numbers, in the order in which they are read. */
export function termsOf(up: Pile, { score }: Rules): readonly [number, number] {
  const [x = 0, y = 0] = up.map(valueOf);
  const swaps = (score === 'difference' && x < y) || (score === 'fraction' && x > y);
  return swaps ? [y, x] : [x, y];
}

/** What two cards ask, under rules that have answers. */
export function factIn(up: Pile, rules: Rules): Fact {
  const [x, y] = termsOf(up, rules);
  return { operation: mathsGameOf(rules) as Operation, x, y };
}
