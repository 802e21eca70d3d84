import { describe, expect, it } from 'vitest';
import { changesInWords, choiceWords, explainRules } from '../../src/messages/rule-words.ts';
import { CHOICES } from '../../src/rules/house-rules.ts';
import { rules } from '../support/cards.ts';

const sentence = (name, changes) => new Map(explainRules(rules(changes))).get(name);

describe('the rules in words', () => {
  it.each(explainRules(rules()).map(([name]) => name))(
    'tell every value of %s apart, as a choice and in the help',
    (name) => {
      const values = CHOICES[name] ?? ['none', 1, 50];
      expect(new Set(values.map((value) => choiceWords(name, value))).size).toBe(values.length);
      expect(new Set(values.map((value) => sentence(name, { [name]: value }))).size).toBe(
        values.length,
      );
    },
  );

  it('say how many cards a war takes', () => {
    expect(sentence('face-down', { 'face-down': 1 })).toBe(
      'A tie means war! Each lays 1 face down and 1 up, and the new cards decide who takes them all.',
    );
  });

  it('list what is not standard', () => {
    expect(changesInWords(rules({ aces: 'low', 'turn-limit': 9 }))).toEqual([
      'Aces: low',
      'Turn limit: 9 turns',
    ]);
  });
});
