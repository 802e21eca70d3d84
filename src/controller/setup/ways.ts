// The ways to play. Each names a few rules for its own game, and the family's house rules fill in the rest.
import { pairScoreOf } from '../../rules/arithmetic.ts';
import {
  changedRules,
  RULE_NAMES,
  STANDARD,
  type HouseRules,
  type RuleName,
  type Rules,
} from '../../rules/house-rules.ts';
import { EACH, factRules, isLonger, mathsRules } from '../../variants/maths/rules.ts';
import { readSet, writeSet } from '../../variants/maths/set-names.ts';
import { TACTICS } from '../../variants/tactics/rules.ts';
import { isLesson, type Ask, type NextGame } from './link.ts';

/** What Maths and Who wins? leave to be chosen. */
export interface Maths {
  /** The name of a set of facts, or "digits" or "fraction". */
  readonly set: string;
  readonly ask: Ask;
  readonly longer: boolean;
  /** The set for Who wins? */
  readonly compare: string;
}

export const FIRST_MATHS: Maths = {
  set: 'add-10',
  ask: 'score',
  longer: false,
  compare: 'compare-10',
};

interface WayRules {
  readonly rules: Partial<Rules>;
  readonly ask: Ask;
}

/** Practice is the same in every house, but for who plays and which way up the cards rank. */
const PRACTICE_RULES: Partial<HouseRules> = Object.fromEntries(
  Object.entries(STANDARD).filter(([name]) => name !== 'players' && name !== 'wins'),
);

function practising(set: string, longer: boolean): Partial<Rules> {
  if (set === 'digits' || set === 'fraction')
    return { ...PRACTICE_RULES, ...mathsRules(set, longer) };
  return {
    ...PRACTICE_RULES,
    ...factRules({ set: readSet(set), each: longer ? EACH.longer : EACH.usual }),
  };
}

const WAYS = {
  classic: () => ({ rules: {}, ask: 'nothing' }),
  quick: () => ({ rules: { deck: '2-A', 'turn-limit': 45 }, ask: 'nothing' }),
  tactics: () => ({ rules: { ...TACTICS, jokers: 2 }, ask: 'nothing' }),
  whoWins: ({ compare }) => ({ rules: practising(compare, false), ask: 'winner' }),
  maths: ({ set, longer, ask }) => ({ rules: practising(set, longer), ask }),
} satisfies Record<string, (maths: Maths) => WayRules>;

export type Way = keyof typeof WAYS;
export const WAY_NAMES = Object.keys(WAYS) as readonly Way[];

export function isPractice(way: Way): way is 'whoWins' | 'maths' {
  return way === 'whoWins' || way === 'maths';
}

export function rulesOfWay(way: Way, maths = FIRST_MATHS): WayRules {
  return WAYS[way](maths);
}

export function namedBy(way: Way): RuleName[] {
  const { rules } = rulesOfWay(way);
  return RULE_NAMES.filter((name) => name in rules);
}

/** The rules of a game that its family chose: not its way's, nor how many play. */
export function chosenRules(way: Way, rules: HouseRules): RuleName[] {
  return changedRules(rules).filter((name) => name !== 'players' && !namedBy(way).includes(name));
}

/** A link names no way. Unless it is practice or Tactics, or has just one way's rules, it is Classic under its own. */
export function wayOfLink({ rules, ask }: Pick<NextGame, 'rules' | 'ask'>): Way {
  if (rules.choose) return 'tactics';
  if (pairScoreOf(rules)) return 'maths';
  if (isLesson({ rules, ask })) return 'whoWins';
  const fits = (way: Way): boolean => {
    const own = { ...STANDARD, ...rulesOfWay(way).rules, players: rules.players };
    return !isPractice(way) && !own.choose && RULE_NAMES.every((name) => rules[name] === own[name]);
  };
  return WAY_NAMES.find(fits) ?? 'classic';
}

/** The choices that come nearest to a link. */
export function mathsOfLink({ rules, ask }: Pick<NextGame, 'rules' | 'ask'>): Partial<Maths> {
  const { facts, score } = rules;
  if (facts?.set.operation === 'compare') return { compare: writeSet(facts.set) };
  if (!facts && score !== 'digits' && score !== 'fraction') return {};
  return { set: facts ? writeSet(facts.set) : score, ask, longer: isLonger(rules) };
}

/** The median game's turns, by the number of players. Thinking takes longer than flipping. */
export const LENGTHS = {
  classic: { turns: { 2: 146, 3: 105, 4: 107 }, aMinute: 15 },
  quick: { turns: { 2: 45, 3: 45, 4: 45 }, aMinute: 15 },
  tactics: { turns: { 2: 19, 3: 10, 4: 6 }, aMinute: 5 },
  whoWins: { turns: { 2: 10, 3: 9, 4: 9 }, aMinute: 7.5 },
  maths: { turns: { 2: 10, 3: 9, 4: 8 }, aMinute: 2 },
} satisfies Record<Way, unknown>;

export function minutesFor(way: Way, players: HouseRules['players'], longer = false): number {
  const { turns, aMinute } = LENGTHS[way];
  return Math.ceil((turns[players] * (way === 'maths' && longer ? 2 : 1)) / aMinute);
}
