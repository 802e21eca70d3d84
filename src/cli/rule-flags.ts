import { Option, type Command } from 'commander';
import { readRules } from '../formats/house-rules.ts';
import { t } from '../messages/messages.ts';
import {
  CHOICES,
  MAX_TURNS,
  RULE_NAMES,
  STANDARD,
  type HouseRules,
  type RuleName,
} from '../rules/house-rules.ts';
import { ineffectiveRules } from '../rules/ineffective-rules.ts';
import type { Terminal } from './terminal.ts';

const MEANINGS: Record<RuleName, string> = {
  players: 'how many play',
  jokers: 'jokers in the deck',
  score: 'what is compared: one card, or two',
  'war-with': 'who fights a war',
  'won-cards': 'where won cards go',
  'face-down': 'cards laid face down in a war',
  'short-war': 'when a player cannot lay a full war',
  pickup: 'the order of won cards',
  aces: 'where the ace ranks',
  wins: 'which card wins',
  deck: 'the ranks in the deck',
  'turn-limit': 'turns before the larger pile wins',
};

function flag(name: RuleName): Option {
  const values = name === 'turn-limit' ? ['none', `1 to ${MAX_TURNS}`] : CHOICES[name];
  const help = `${MEANINGS[name]}: ${values.join(', ')} (standard: ${STANDARD[name]})`;
  return new Option(`--${name} <value>`, help).helpGroup('House rules:');
}

export function addRuleFlags(command: Command, names = RULE_NAMES): void {
  for (const name of names) command.addOption(flag(name));
}

export function readRuleFlags(command: Command): HouseRules {
  const given = command.opts<Record<string, string | undefined>>();
  return readRules((name) => given[flag(name).attributeName()], '--');
}

export function warnOfIneffectiveRules(
  rules: HouseRules,
  givenPiles: boolean,
  terminal: Terminal,
): void {
  for (const [name, why] of ineffectiveRules(rules, givenPiles))
    terminal.warn(t().rules.idle(`--${name} ${rules[name]}`, why));
}
