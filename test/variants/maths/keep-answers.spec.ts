import { describe, expect, it } from 'vitest';
import { device } from '../../support/devices.ts';
import { adding, COMPUTER, person, UNDO } from '../../support/match.ts';

const ADDING = '#p1=7,6,2,2&p2=9,2,3,3&score=sum&ask=score';

describe("a child's first answers", () => {
  it('are kept once each, through Undo, a new game and a reload', async () => {
    const tab = await device();
    tab.deal(['Ada', 'Grace'], ADDING);
    tab.round([0]);
    tab.send(UNDO);
    tab.round();
    tab.deal(['Bo', 'ADA'], ADDING);
    tab.round();
    tab.close();
    const kept = (await tab.browser.open()).answersOf(' ada ');
    expect(kept.map(({ x, y, given, right }) => [x, y, given, right])).toEqual([
      [7, 6, 14, false],
      [9, 2, 11, true],
    ]);
  });

  it('are not kept for the unnamed, or the computer', async () => {
    const tab = await device();
    tab.send({
      type: 'deal',
      match: adding('7 6 / 9 2', [], { players: [person(null), COMPUTER] }),
    });
    tab.round([0]);
    expect([tab.controller.match.cursor.turn, tab.store.backup.answers]).toEqual([1, []]);
  });
});
