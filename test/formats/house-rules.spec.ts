import { describe, expect, it } from 'vitest';
import { readRules, writeRules } from '../../src/formats/house-rules.ts';
import { rules } from '../support/cards.ts';
import { inputErrorOf } from '../support/errors.ts';

const read = (texts) => readRules((name) => texts[name], '--');

describe('house rules as text', () => {
  it('are standard where nothing is given', () => {
    expect(read({ 'face-down': '0', deck: 'a-10', 'turn-limit': '50' })).toEqual(
      rules({ 'face-down': 0, deck: 'A-10', 'turn-limit': 50 }),
    );
    expect(read({ 'turn-limit': 'none' })).toEqual(rules());
  });

  it('are refused with the rule, the choices and the value', () => {
    expect(inputErrorOf(() => read({ wins: 'mid' }))).toContain(
      '--wins must be one of high, low, not "mid".',
    );
    expect(inputErrorOf(() => read({ 'face-down': '' }))).toContain('--face-down must be one of');
    expect(inputErrorOf(() => read({ 'turn-limit': '100001' }))).toContain(
      'from 1 to 100,000, not "100001"',
    );
  });

  it('are written only where they differ', () => {
    expect(writeRules(rules({ aces: 'low' }))).toEqual(['aces=low']);
  });
});
