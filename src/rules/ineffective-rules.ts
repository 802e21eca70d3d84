import { ACE } from './card.ts';
import { turnsOnceThrough } from './dealing.ts';
import { DECK_RANKS } from './deck.ts';
import { changedRules, isNumbersDeck, type HouseRules, type RuleName } from './house-rules.ts';
import { aceBeater } from './scoring.ts';

/** Why a house rule cannot change how a game goes. */
export type NoEffectReason =
  | 'two-players'
  | 'two-cards-up'
  | 'no-aces'
  | 'no-twos'
  | 'given-piles'
  | 'never-replayed'
  | 'no-face-down'
  | 'over-sooner';

/** Null if the rule's value can matter, beside the other rules. */
export function whyNoEffect(
  name: RuleName,
  rules: HouseRules,
  givenPiles: boolean,
): NoEffectReason | null {
  const lacks = (rank: number | null): boolean =>
    !givenPiles && rank !== null && !DECK_RANKS[rules.deck].includes(rank);
  const onceThrough = rules['won-cards'] === 'kept';

  if (name === 'war-with' && rules.players === 2) return 'two-players';
  if (name === 'aces' && rules.score !== 'rank') return 'two-cards-up';
  if (name === 'aces' && lacks(ACE)) return 'no-aces';
  if (name === 'aces' && lacks(aceBeater(rules))) return 'no-twos';
  if (name === 'jokers' && givenPiles) return 'given-piles';
  if (name === 'deck' && givenPiles && !deckDecidesAces(rules)) return 'given-piles';
  if (name === 'pickup' && onceThrough) return 'never-replayed';
  if (name === 'short-war' && rules[name] === 'lose' && rules['face-down'] === 0)
    return 'no-face-down';
  if (name === 'turn-limit' && onceThrough && !givenPiles && outlastsDeck(rules))
    return 'over-sooner';
  return null;
}

function deckDecidesAces(rules: HouseRules): boolean {
  return rules.aces === 'lose-to-lowest' || isNumbersDeck(rules);
}

function outlastsDeck(rules: HouseRules): boolean {
  return rules['turn-limit'] !== 'none' && rules['turn-limit'] >= turnsOnceThrough(rules);
}

/** The rules that were changed to no purpose. */
export function ineffectiveRules(
  rules: HouseRules,
  givenPiles: boolean,
): [RuleName, NoEffectReason][] {
  return changedRules(rules).flatMap((name) => {
    const why = whyNoEffect(name, rules, givenPiles);
    return why ? [[name, why]] : [];
  });
}
