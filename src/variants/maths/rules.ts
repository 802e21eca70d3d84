// The rules of Maths War: facts, or two playing cards that are read as arithmetic.
import { pairScoreOf } from '../../rules/arithmetic.ts';
import type { HouseRules, Rules } from '../../rules/house-rules.ts';
import type { FactSet } from './fact-sets.ts';

/** Facts are not a house rule. Their set supplies the deal and the scoring, and `each` player gets so many. */
export interface Facts {
  readonly set: FactSet;
  readonly each: number;
}

/** What the children are asked once the cards are up. */
export const ASKS = ['nothing', 'winner', 'score'] as const;
export type Ask = (typeof ASKS)[number];

export interface MathsRules extends Rules {
  readonly facts?: Facts | undefined;
  /** Left out where nothing is asked. */
  readonly ask?: Exclude<Ask, 'nothing'>;
}

export function asking(ask: Ask): Pick<MathsRules, 'ask'> {
  return ask === 'nothing' ? {} : { ask };
}

/** With an odd number of facts, two players seldom draw. */
export const EACH = { usual: 11, longer: 21, most: 31 };
const LONGER_TURNS = 30;

/** A war is simply the next comparison. */
const ONCE_THROUGH = { 'face-down': 0, 'war-with': 'tied', 'won-cards': 'kept' } as const;

export function factRules(facts: Facts): Partial<MathsRules> {
  const { operation } = facts.set;
  // The operation does the scoring, so `score` only says how many cards go up.
  return { ...ONCE_THROUGH, facts, operation, score: operation === 'compare' ? 'rank' : 'sum' };
}

/** Given piles are of playing cards, so they are played by the house rules that come nearest. */
export function withoutFacts({ facts, operation, ...rules }: MathsRules): MathsRules {
  if (!facts || !operation) return rules;
  if (operation === 'compare') return { ...rules, deck: 'A-10', aces: 'low' };
  return { ...rules, deck: 'A-10', score: operation === 'quotient' ? 'product' : operation };
}

/** Once through the deck or, if `longer`, round and round it up to a limit. */
export function mathsRules(score: HouseRules['score'], longer: boolean): Partial<HouseRules> {
  // A 10 is not a digit.
  const once = { ...ONCE_THROUGH, score, deck: score === 'digits' ? 'A-9' : 'A-10' } as const;
  return longer ? { ...once, 'won-cards': 'shuffled', 'turn-limit': LONGER_TURNS } : once;
}

export function isLonger(rules: MathsRules): boolean {
  return rules.facts ? rules.facts.each > EACH.usual : rules['won-cards'] !== 'kept';
}

/** Whether a child can be asked for their score. A fraction or two digits is its own answer. */
export function hasAnswers(rules: MathsRules): boolean {
  return ![null, 'digits', 'fraction'].includes(pairScoreOf(rules));
}

/** What is asked in the end: where a score cannot be asked for, the winner is. */
export function questionIn(rules: MathsRules): Ask {
  const { ask = 'nothing' } = rules;
  return ask === 'score' && !hasAnswers(rules) ? 'winner' : ask;
}
