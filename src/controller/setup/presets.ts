// The two variants that only choose rules.
import { t } from '../../messages/messages.ts';
import { ACE, KING } from '../../rules/card.ts';
import { turnsOnceThrough } from '../../rules/dealing.ts';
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
    about: howItEnds,
    cards: [
      { rank: KING, suit: 'H' },
      { rank: ACE, suit: 'S' },
    ],
    minutes: (players, { rules }) => minutesFor(CLASSIC_TURNS[players], { ...rules, players }),
  },
  rules: () => ({}),
};

export const QUICK: Variant = {
  name: 'quick',
  tile: {
    title: () => t().start.tiles.quick,
    about: howItEnds,
    cards: [{ rank: 10, suit: 'D' }],
    sign: 'M14 2 5 14h6l-1 8 9-12h-6Z',
    minutes: (players, settings) =>
      minutesFor(QUICK_TURNS, { ...settings.rules, ...QUICK.rules(settings), players }),
  },
  rules: () => ({ deck: '2-A', 'turn-limit': QUICK_TURNS }),
  link: {
    fits: (rules) =>
      rules['turn-limit'] === QUICK_TURNS &&
      chosenRules(QUICK, rules).length === 0 &&
      rules.deck === '2-A',
  },
};

/** The most turns that the house rules allow. */
function mostTurns(rules: HouseRules): number {
  const limit = rules['turn-limit'] === 'none' ? Infinity : rules['turn-limit'];
  return Math.min(limit, rules['won-cards'] === 'kept' ? turnsOnceThrough(rules) : Infinity);
}

function minutesFor(usualTurns: number, rules: HouseRules): number {
  return Math.ceil(Math.min(usualTurns, mostTurns(rules)) / TURNS_A_MINUTE);
}

function howItEnds(rules: HouseRules): string {
  const [words, turns] = [t().start.about, mostTurns(rules)];
  if (turns === Infinity) return words.classic;
  return turns === rules['turn-limit'] ? words.limit(turns) : words.once;
}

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
