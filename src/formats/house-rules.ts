import {
  changedRules,
  CHOICES,
  MAX_TURNS,
  RULE_NAMES,
  STANDARD,
  type HouseRules,
  type RuleName,
} from '../rules/house-rules.ts';
import { InputError } from './input-error.ts';
import { readWholeNumber } from './numbers.ts';

/** Reads the rules that `lookUp` has text for. The others are standard. */
export function readRules(lookUp: (name: RuleName) => string | undefined, prefix = ''): HouseRules {
  const entries = RULE_NAMES.map((name) => {
    const text = lookUp(name);
    return [name, text === undefined ? STANDARD[name] : readRule(name, text, prefix + name)];
  });
  return Object.fromEntries(entries) as HouseRules;
}

function readRule(name: RuleName, text: string, key: string): HouseRules[RuleName] {
  const wanted = text.trim().toLowerCase();
  if (name === 'turn-limit') {
    return wanted === 'none' ? 'none' : readWholeNumber(text, key, MAX_TURNS);
  }
  const value = CHOICES[name].find((choice) => String(choice).toLowerCase() === wanted);
  if (value !== undefined) return value;
  throw new InputError({ code: 'not-a-choice', key, text, choices: CHOICES[name] });
}

/** The rules that are not standard, as in a link: ["pickup=shuffled"]. */
export function writeRules(rules: HouseRules): string[] {
  return changedRules(rules).map((name) => `${name}=${rules[name]}`);
}
