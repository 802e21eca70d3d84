// Picks the words for a set of house rules.
import { cardsLeftOver, handSize } from '../rules/dealing.ts';
import { DECK_RANKS, newDeck } from '../rules/deck.ts';
import {
  cardsUp,
  isNumbersDeck,
  RULE_NAMES,
  STANDARD,
  type HouseRules,
  type RuleName,
  type Rules,
} from '../rules/house-rules.ts';
import { whyNoEffect } from '../rules/ineffective-rules.ts';
import { fullWar } from '../rules/war.ts';
import { t } from './messages.ts';

/** One value of a house rule, in plain words. */
export function choiceWords(name: RuleName, value: HouseRules[RuleName]): string {
  if (name === 'turn-limit')
    return typeof value === 'number' ? t().turns(value) : t().rules.noLimit;
  return (t().rules.values[name] as Record<string, string>)[value] as string;
}

/** The rules that are not the usual ones: ["Aces: low"]. */
export function changesInWords(rules: HouseRules, usual = STANDARD): string[] {
  return rulesInWords(
    RULE_NAMES.filter((name) => rules[name] !== usual[name]),
    rules,
  );
}

export function rulesInWords(names: readonly RuleName[], rules: HouseRules): string[] {
  return names.map((name) =>
    t().rules.change(t().rules.titles[name], choiceWords(name, rules[name])),
  );
}

/** A variant's own sentences, by the rule that each explains. */
export type HelpChanges = Partial<Record<RuleName | 'keys', string>>;

/** How to play under these rules, with a sentence for each of them that matters. */
export function explainRules(rules: Rules, changes: HelpChanges = {}): [RuleName, string][] {
  const { help, turn } = t();
  const { players, deck, score } = rules;
  const numbers = isNumbersDeck(rules);
  const size = newDeck(rules).length;
  const aces = numbers ? help.aceIsOne : score === 'rank' ? help.aces[rules.aces] : help.values;

  const leftOver = cardsLeftOver(rules);
  const unused = leftOver > 0 ? ` ${t().table.unused(leftOver)}` : '';

  const sentences: [RuleName, string | false][] = [
    [
      'deck',
      help.deck(size, numbers ? help.numbers(DECK_RANKS[deck].length) : choiceWords('deck', deck)),
    ],
    ['players', players > 2 && help.players(players, handSize(size, players)) + unused],
    ['score', help.score[score]],
    ['wins', help.wins[rules.wins]],
    ['aces', whyNoEffect('aces', rules, false) !== 'no-aces' && aces],
    ['jokers', rules.jokers > 0 && score === 'rank' && help.jokers],
    ['won-cards', help.wonCards[rules['won-cards']]],
    ['pickup', !whyNoEffect('pickup', rules, false) && help.pickup[rules.pickup]],
    ['face-down', help.war(turn.laying(rules['face-down'], cardsUp(rules)))],
    ['war-with', players > 2 && help.warWith[rules['war-with']]],
    ['short-war', help.shortWar(rules['short-war'], fullWar(rules))],
    ['turn-limit', help.end(rules['won-cards'] === 'kept', rules['turn-limit'])],
  ];
  return sentences.flatMap(([name, standard]) => {
    const sentence = changes[name] ?? standard;
    return sentence ? [[name, sentence]] : [];
  });
}
