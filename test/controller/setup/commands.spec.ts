import { describe, expect, it } from 'vitest';
import { ADA, match } from '../../support/match.ts';
import { openSession } from '../../support/session.ts';

describe('a new game', () => {
  it('asks before an unfinished one is lost', () => {
    const unfinished = match(1, [ADA]);
    const { commands, controller, asked } = openSession(unfinished);
    commands.followLink('#deal=7');
    commands.deal();
    expect(controller.match).toBe(unfinished);
    asked[0]();
    expect(controller.match.game.setup.dealNumber).toBe(7);
  });

  it('is left by Back, one step at a time', () => {
    const { commands, navigation, draft } = openSession(match(1));
    commands.followLink('#deal=7');
    navigation.dialog.value = 'House rules';
    commands.back();
    expect([navigation.screen.value, commands.depth]).toEqual(['start', 1]);
    commands.back();
    expect([navigation.screen.value, commands.depth, draft.isPlain]).toEqual(['table', 0, true]);
  });
});
