import { describe, expect, it } from 'vitest';
import { Controller } from '../../src/controller/controller.ts';
import { WAR } from '../support/cards.ts';
import { fakeClock } from '../support/fakes.ts';
import { ADA, afterTurn, BOTH, COMPUTER, match, person } from '../support/match.ts';
import { openSession } from '../support/session.ts';

describe('the controller', () => {
  it('tells its listeners of every change, and of nothing else', () => {
    const controller = new Controller(fakeClock().schedule);
    const heard = [];
    controller.listen(({ cursor }, { type }) => heard.push([type, cursor.flipped]));
    for (const move of [ADA, { type: 'deal', match: match(1) }, ADA, ADA]) controller.send(move);
    expect(heard).toEqual([
      ['deal', [false, false]],
      ['flip', [true, false]],
    ]);
    expect(controller.match.cursor.flipped).toEqual([true, false]);
  });
});

describe('a press', () => {
  it("finishes a war's animation, and counts", () => {
    const { controller, playback, cursor } = openSession(match(WAR, [BOTH]));
    controller.flipAll();
    controller.press(0);
    expect([playback.match.value.cursor, cursor()]).toEqual(
      Array(2).fill({ ...afterTurn(1), flipped: [true, false] }),
    );
  });

  it("leaves the computer's pile alone", () => {
    const { controller, cursor } = openSession(
      match(1, [], {}, { players: [person('Al'), COMPUTER] }),
    );
    controller.press(1);
    expect(cursor()).toEqual(afterTurn(0));
  });
});
