import { describe, expect, it } from 'vitest';
import { pressOpenCard } from '../../../src/variants/tactics/press.ts';
import { COMPUTER, person, picking } from '../../support/match.ts';
import { openSession } from '../../support/session.ts';
import { NO_WAR } from '../../support/tactics.ts';

describe('a press of an open card', () => {
  it.each([
    ['picks it for a person', person('Ada'), [[2]]],
    ['does not pick for the computer', COMPUTER, []],
  ])('%s', (_, leader, picks) => {
    const { controller } = openSession(
      picking(NO_WAR, [], {}, { players: [leader, person('Bo')] }),
    );
    pressOpenCard(controller, 2);
    expect(controller.match.game.picks).toEqual(picks);
  });
});
