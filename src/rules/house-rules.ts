import type { Operation } from './card.ts';

/** The values of each house rule, the standard one first. Links and flags use these names. */
export const CHOICES = {
  players: [2, 3, 4],
  'face-down': [3, 0, 1, 2, 4],
  'short-war': ['match', 'lose', 'last-card', 'draw'],
  pickup: ['winner-first', 'loser-first', 'seat-order', 'shuffled', 'as-played', 'high-first'],
  aces: ['high', 'low', 'lose-to-two', 'lose-to-lowest'],
  wins: ['high', 'low'],
  deck: ['2-A', '6-A', '7-A', '9-A', '2-10', 'A-10', 'A-9'],
  jokers: [0, 2],
  score: ['rank', 'sum', 'difference', 'product', 'digits', 'fraction'],
  'war-with': ['all', 'tied'],
  'won-cards': ['under', 'shuffled', 'kept'],
} as const;

export type ChosenRule = keyof typeof CHOICES;

export type HouseRules = { readonly [Rule in ChosenRule]: (typeof CHOICES)[Rule][number] } & {
  readonly 'turn-limit': number | 'none';
};

export type RuleName = keyof HouseRules;

/** All that a game is played by. A variant may extend it. */
export interface Rules extends HouseRules {
  /** Where the cards are plain numbers, what is done with them to make a score. */
  readonly operation?: Operation | undefined;
}

export const STANDARD: HouseRules = {
  players: 2,
  'face-down': 3,
  'short-war': 'match',
  pickup: 'winner-first',
  aces: 'high',
  wins: 'high',
  deck: '2-A',
  jokers: 0,
  score: 'rank',
  'war-with': 'all',
  'won-cards': 'under',
  'turn-limit': 'none',
};

export const RULE_NAMES = Object.keys(STANDARD) as readonly RuleName[];

/** No game goes on longer than this, which bounds time and memory. */
export const MAX_TURNS = 100_000;

export function changedRules(rules: HouseRules): RuleName[] {
  return RULE_NAMES.filter((name) => rules[name] !== STANDARD[name]);
}

/** How many cards each player has face up in a comparison. */
export function cardsUp(rules: HouseRules): number {
  return rules.score === 'rank' ? 1 : 2;
}

/** A repeated position proves a game endless only if no shuffle or limit can break the loop. */
export function looksForRepeats(rules: HouseRules): boolean {
  return (
    rules['won-cards'] === 'under' && rules.pickup !== 'shuffled' && rules['turn-limit'] === 'none'
  );
}

/** The numbers deck is 1 to 9 or 10, for children who know no aces: its ace is written as a 1. */
export function isNumbersDeck({ deck, aces, score }: HouseRules): boolean {
  return (deck === 'A-10' || deck === 'A-9') && (aces === 'low' || score !== 'rank');
}

/** Leaves out whatever a variant has added. */
export function houseRulesIn(rules: Rules): HouseRules {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, rules[name]])) as HouseRules;
}
