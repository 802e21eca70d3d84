import { describe, expect, it } from 'vitest';
import { changedRules, CHOICES, looksForRepeats, STANDARD } from '../../src/rules/house-rules.ts';
import { rules } from '../support/cards.ts';

describe('house rules', () => {
  it('list the standard value first', () => {
    for (const [name, values] of Object.entries(CHOICES)) expect(values[0]).toBe(STANDARD[name]);
  });

  it('know which are not standard', () => {
    expect(changedRules(STANDARD)).toEqual([]);
    expect(changedRules(rules({ wins: 'low', 'face-down': 0 }))).toEqual(['face-down', 'wins']);
  });

  it('look for repeats unless a shuffle or a limit can break the loop', () => {
    expect(looksForRepeats(STANDARD)).toBe(true);
    expect(looksForRepeats(rules({ pickup: 'shuffled' }))).toBe(false);
    expect(looksForRepeats(rules({ 'turn-limit': 9 }))).toBe(false);
  });
});
