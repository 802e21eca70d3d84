import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { addRuleFlags, readRuleFlags } from '../../src/cli/rule-flags.ts';
import { rules } from '../support/cards.ts';
import { inputErrorOf } from '../support/errors.ts';

function read(args) {
  const command = new Command();
  addRuleFlags(command);
  return readRuleFlags(command.parse(args.split(' '), { from: 'user' }));
}

describe('house rules as flags', () => {
  it('combine', () => {
    expect(read('--face-down 1 --short-war=lose --turn-limit 9')).toEqual(
      rules({ 'face-down': 1, 'short-war': 'lose', 'turn-limit': 9 }),
    );
  });

  it('name the flag when refused', () => {
    expect(inputErrorOf(() => read('--face-down 5'))).toContain('--face-down must be one of');
  });
});
