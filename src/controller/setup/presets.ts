// The two variants that only choose rules.
import { t } from '../../messages/messages.ts';
import { ACE, KING } from '../../rules/card.ts';
import {
  changedRules,
  RULE_NAMES,
  type HouseRules,
  type RuleName,
} from '../../rules/house-rules.ts';
import { FIRST_SETTINGS } from '../settings.ts';
import type { Variant } from '../variant.ts';

/** Flipping by hand. */
const TURNS_A_MINUTE = 15;
/** The median game, by the number of players. */
const CLASSIC_TURNS = { 2: 146, 3: 105, 4: 107 };
const QUICK_TURNS = 45;

export const CLASSIC: Variant = {
  name: 'classic',
  tile: {
    title: () => t().start.tiles.classic,
    about: () => t().start.about.classic,
    cards: [
      { rank: KING, suit: 'H' },
      { rank: ACE, suit: 'S' },
    ],
    minutes: (players) => Math.ceil(CLASSIC_TURNS[players] / TURNS_A_MINUTE),
  },
  rules: () => ({}),
};

export const QUICK: Variant = {
  name: 'quick',
  tile: {
    title: () => t().start.tiles.quick,
    about: () => t().start.about.quick,
    cards: [{ rank: 10, suit: 'D' }],
    sign: 'M14 2 5 14h6l-1 8 9-12h-6Z',
    minutes: () => QUICK_TURNS / TURNS_A_MINUTE,
  },
  rules: () => ({ deck: '2-A', 'turn-limit': QUICK_TURNS }),
  link: {
    fits: (rules) =>
      rules['turn-limit'] === QUICK_TURNS &&
      chosenRules(QUICK, rules).length === 0 &&
      rules.deck === '2-A',
  },
};

/** The house rules that a variant sets for itself. */
export function rulesSetBy(variant: Variant): RuleName[] {
  const rules = variant.rules(FIRST_SETTINGS);
  return RULE_NAMES.filter((name) => name in rules);
}

/** The rules of a game that its family chose: not its variant's, nor how many play. */
export function chosenRules(variant: Variant, rules: HouseRules): RuleName[] {
  const own = rulesSetBy(variant);
  return changedRules(rules).filter((name) => name !== 'players' && !own.includes(name));
}
