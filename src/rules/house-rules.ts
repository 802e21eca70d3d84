/** The values of each house rule, the standard one first. Links and flags use these names. */
export const CHOICES = {
  'face-down': [3, 0, 1, 2, 4],
  'short-war': ['match', 'lose', 'last-card'],
  pickup: ['winner-first', 'loser-first', 'seat-order', 'shuffled'],
  aces: ['high', 'low', 'lose-to-two'],
  wins: ['high', 'low'],
  deck: ['2-A', '6-A', '7-A', '9-A', '2-10', 'A-10'],
} as const;

export type ChosenRule = keyof typeof CHOICES;

export type HouseRules = { readonly [Rule in ChosenRule]: (typeof CHOICES)[Rule][number] } & {
  readonly 'turn-limit': number | 'none';
};

export type RuleName = keyof HouseRules;

export const STANDARD: HouseRules = {
  'face-down': 3,
  'short-war': 'match',
  pickup: 'winner-first',
  aces: 'high',
  wins: 'high',
  deck: '2-A',
  'turn-limit': 'none',
};

export const RULE_NAMES = Object.keys(STANDARD) as readonly RuleName[];

/** No game goes on longer than this, which bounds time and memory. */
export const MAX_TURNS = 100_000;

export function changedRules(rules: HouseRules): RuleName[] {
  return RULE_NAMES.filter((name) => rules[name] !== STANDARD[name]);
}

/** A repeated position proves a game endless only if no shuffle or limit can break the loop. */
export function looksForRepeats(rules: HouseRules): boolean {
  return rules.pickup !== 'shuffled' && rules['turn-limit'] === 'none';
}
