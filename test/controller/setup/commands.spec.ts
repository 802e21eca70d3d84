import { describe, expect, it } from 'vitest';
import { WAR } from '../../support/cards.ts';
import { ADA, afterTurn, BOTH, COMPUTER, match, person } from '../../support/match.ts';
import { openSession } from '../../support/session.ts';

describe('a press', () => {
  it('finishes the telling of a war, and counts', () => {
    const { commands, playback, cursor } = openSession(match(WAR, [BOTH]));
    commands.flipAll();
    commands.press(0);
    expect([playback.match.value.cursor, cursor()]).toEqual(
      Array(2).fill({ ...afterTurn(1), flipped: [true, false] }),
    );
  });

  it("leaves the computer's pile alone", () => {
    const { commands, cursor } = openSession(
      match(1, [], {}, { players: [person('Al'), COMPUTER] }),
    );
    commands.press(1);
    expect(cursor()).toEqual(afterTurn(0));
  });
});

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
    expect([navigation.screen.value, commands.canGoBack]).toEqual(['start', true]);
    commands.back();
    expect([navigation.screen.value, commands.canGoBack, draft.isPlain]).toEqual([
      'table',
      false,
      true,
    ]);
  });
});
