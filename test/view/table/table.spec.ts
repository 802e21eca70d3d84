import { describe, expect, it, vi } from 'vitest';
import { sceneOf } from '../../../src/controller/playback/scene.ts';
import { statusOf } from '../../../src/controller/playback/status.ts';
import { table } from '../../../src/view/table/table.ts';
import { WAR } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';
import { seatOf } from '../../support/drawn.ts';
import { ADA, ALL, COMPUTER, frames, person } from '../../support/match.ts';
import { tableAfter } from '../../support/table.ts';

describe('the table', () => {
  it('has one status, marks whose move it is, and says who sits out of a war', () => {
    const press = vi.fn();
    const war = tableAfter('7 2 / 3 4 / 7 5', [ALL], { 'war-with': 'tied' });
    const { all, names, button } = draw(
      table({ ...war, keys: ['A', 'L', 'Q'], kind: 'war', speed: 1, press }),
    );
    expect([all('[role=status]').length, names('.pile.ready'), names('.remark')]).toEqual([
      1,
      ['Flip for Ada, 1 card', 'Flip for Cy, 1 card'],
      ['Not in this war'],
    ]);
    button('Flip for Cy').click();
    expect(press.mock.calls[0][0]).toBe(2);
  });

  it("has each player's pile, name and cards in their own colour", () => {
    const view = tableAfter('7 2 / 3 4 / 9 5', [ALL]);
    const { all } = draw(table({ ...view, keys: ['A', 'L', 'Q'], kind: 'take', speed: 1 }));
    for (const things of ['.pile', '.plate', '.laid'])
      expect(all(things).map(seatOf)).toEqual([0, 1, 2]);
  });

  const drawn = (view) => draw(table({ keys: ['A', 'L', 'Q'], kind: 'rest', speed: 1, ...view }));

  it("has a player's animal on their pile, their cards and their name, and the computer's robot", () => {
    const players = [{ ...person('Ada'), animal: 'fox' }, person('Grace'), COMPUTER];
    const { all } = drawn({ ...tableAfter('7 2 / 3 4 / 9 5', [ALL]), players });
    for (const things of ['.pile', '.plate', '.laid > .back'])
      expect(all(things).map((each) => each.querySelector('img')?.dataset.animal)).toEqual([
        'fox',
        undefined,
        'robot',
      ]);
  });

  it('still says who sat out once the war is won, and shows no score of theirs', () => {
    const changes = { score: 'sum', 'face-down': 0, 'war-with': 'tied' };
    const { names } = drawn(tableAfter('T T 8 7 / 9 9 2 2 / T T 3 3', [ALL, ALL], changes));
    expect(names('.sum, .remark')).toEqual(['8 + 7 = 15', 'Not in this war', '3 + 3 = 6']);
  });

  it('says why a player who tied is not fighting', () => {
    expect(drawn(tableAfter('7 2 / 7 / 7 5', [ALL])).names('.remark')).toEqual([
      'Too few cards to fight',
    ]);
  });

  it('has a finish line that grows over the last five turns, and goes with the last', () => {
    const near = (limit) =>
      drawn(tableAfter('7 2 3 4 5 6 7 / 3 4 5 6 7 8 9', [ALL], { 'turn-limit': limit }))
        .all('.finish')
        .map(({ style }) => style.getPropertyValue('--near'));
    expect([7, 6, 2, 1].map(near)).toEqual([[], ['1'], ['5'], []]);
  });

  it('changes nothing more once a card that decides nothing has been flipped', () => {
    const pages = frames('K 3 / 5 4', [ALL, ADA]).map((frame) => {
      const { kind } = frame;
      const view = {
        ...tableAfter('K 3 / 5 4', []),
        scene: sceneOf(frame),
        status: statusOf(frame),
        kind,
      };
      return drawn(view).root.innerHTML;
    });
    expect([pages.length, new Set(pages).size]).toEqual([2, 1]);
  });

  it('gives its cards two sides from a tie until the war has been swept up', () => {
    const isTwoSided = (moves) => drawn(tableAfter(WAR, moves)).all('.two-sided').length === 1;
    const war = [[], [ADA], [ALL], [ALL, ADA], [ALL, ALL], [ALL, ALL, ADA]];
    expect(war.map(isTwoSided)).toEqual([false, false, true, true, true, false]);
  });
});
