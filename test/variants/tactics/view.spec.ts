import { describe, expect, it } from 'vitest';
import { person, picking } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { rival } from '../../support/rivals.ts';
import { MATCHED, NO_WAR } from '../../support/tactics.ts';

describe('the table in Tactics', () => {
  it('has Flip both only in a war, and never Autoplay or Skip to end', () => {
    const offered = (picks) => {
      const { button } = openPage(picking(MATCHED, picks));
      return ['Flip both', 'Autoplay', 'Skip to end'].filter(button);
    };
    expect([offered([]), offered([0, 1])]).toEqual([[], ['Flip both']]);
  });

  it('is tagged with any house rules', () => {
    const tag = (rules) => openPage(picking(MATCHED, [], rules)).text('.tag');
    expect([tag({}), tag({ wins: 'low' })]).toEqual(['Tactics', 'House rules']);
  });

  it('holds still in History until Play on', () => {
    const players = [person('Ada'), rival('easy')];
    const page = openPage(picking(NO_WAR, [0, 0, 0, 0], {}, { players }));
    page.send({ type: 'go-to', turn: 1 });
    page.pass(60_000);
    expect(page.text('[role=status]')).toBe(
      'Queen beats 5: Easy takes 2 cards. Easy waits until you press Play on.',
    );
    page.press('Play on');
    page.pass(60_000);
    expect(page.text('[role=status]')).toMatch(/^Easy plays .* Your go, Ada/);
  });

  it('has a tagline of its own', () => {
    expect(openPage('#choose=3').text('.title-picture')).toContain('Pick a card each.');
  });

  it('takes a digit as a pick', () => {
    const { root, controller } = openPage(picking(MATCHED));
    for (const key of ['4', '3']) root.dispatchEvent(new KeyboardEvent('keydown', { key }));
    expect(controller.match.game.picks).toEqual([[2]]);
  });
});
