import { describe, expect, it } from 'vitest';
import { BEAT, playForComputers } from '../../../src/controller/play/computer.ts';
import { endingOf } from '../../../src/controller/play/match.ts';
import { pickForComputers } from '../../../src/variants/tactics/computer.ts';
import { LEVELS } from '../../../src/variants/tactics/levels.ts';
import { paced } from '../../support/fakes.ts';
import {
  afterTurn,
  COMPUTER,
  person,
  pick,
  picking,
  REDO,
  STOP,
  UNDO,
} from '../../support/match.ts';
import { rival } from '../../support/rivals.ts';
import { NO_WAR, pickOf } from '../../support/tactics.ts';

describe('the computer in Tactics', () => {
  function seated(deal, moves, players = [person('Ada'), rival('clever')]) {
    const parts = paced(picking(deal, moves, {}, { players }));
    playForComputers(parts);
    pickForComputers(parts);
    return {
      ...parts,
      send: (move) => parts.controller.send(move),
      now: () => parts.controller.match,
    };
  }

  it.each(LEVELS)('picks at its level, %s, and the same again after Undo', (level) => {
    const { pass, send, now } = seated(7, [0], [person('Ada'), rival(level)]);
    const picks = [0, pickOf(level, now().game, 0, 1)];
    pass(BEAT);
    expect(now().game.picks).toEqual([picks]);
    [UNDO, pick(1), UNDO, pick(0)].forEach(send);
    pass(BEAT);
    expect(now().game.picks).toEqual([picks]);
  });

  it('lets a verdict be seen before it leads, and does not play on over a stop', () => {
    const { pass, send, now } = seated(NO_WAR, [0, 2]);
    pass(2 * BEAT);
    expect(now().game.picks).toHaveLength(1);
    pass(BEAT);
    expect(now().game.picks).toHaveLength(2);
    [pick(0), STOP, { type: 'go-to', turn: 1 }].forEach(send);
    pass(99 * BEAT);
    expect([now().cursor, now().stoppedAt]).toEqual([afterTurn(1), 2]);
  });

  it('plays a whole game alone, and waits for Redo while somebody looks back', () => {
    const { pass, send, now } = seated(7, [], [COMPUTER, COMPUTER]);
    pass(20 * BEAT);
    send({ type: 'go-to', turn: 1 });
    pass(99 * BEAT);
    expect(now().cursor).toEqual(afterTurn(1));
    send(REDO);
    pass(999 * BEAT);
    expect(endingOf(now())).not.toBeNull();
  });
});
