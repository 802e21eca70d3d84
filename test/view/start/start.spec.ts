import { describe, expect, it } from 'vitest';
import { rules } from '../../support/cards.ts';
import { ADA, match, SKIP } from '../../support/match.ts';
import { openPage, settled } from '../../support/page.ts';

describe('the start form', () => {
  it("sums up a link's deal, can drop it, and names the cause of a bad one", () => {
    const { text, press } = openPage('#deal=7&aces=low');
    expect(text('.special')).toBe('Deal 7 · Aces: low');
    press('Drop this deal');
    expect(text('.special')).toBe('Play until one of you has every card.');
    expect(openPage('#deal=x').text('[role=alert]')).toContain('deal must be a whole number');
  });

  it('offers to continue an unfinished game in place of a link', () => {
    const unfinished = match(7, [ADA]);
    const { commands, onTable, press } = openPage(unfinished);
    commands.followLink('#deal=9');
    press('Continue game');
    expect(onTable.value).toBe(unfinished);
  });

  it('does not deal past a problem, but opens the sheet that has it', async () => {
    const { type, press, controller, field } = openPage();
    press('Teachers');
    type('Deal number', '12x');
    press('Done', 'Deal');
    await settled();
    expect([controller.match, field('Deal number').value]).toEqual([null, '12x']);
    expect(document.activeElement).toBe(field('Deal number'));
  });

  it('says in one line what the chosen way is, and which rules the family chose', () => {
    const { text, field, change } = openPage();
    field('Quick').click();
    expect(text('.special')).toBe('Whoever has most cards after 45 turns wins.');
    change({ rules: rules({ jokers: 2, 'turn-limit': 9 }) });
    expect(text('.special')).toBe('Whoever has most cards after 45 turns wins. Jokers: two');
  });

  it.each([
    ['Deal number', '12x'],
    ['Deal text', 'K / 27'],
  ])('shows a mistake in the %s, and copies no link without it', (label, typed) => {
    const { type, press, field, text, copied, all } = openPage();
    field('Maths').click();
    press('Teachers');
    type(label, typed);
    press('Done');
    expect(text('form [role=alert]')).toContain('The deal under Teachers has a problem.');
    all('.special [aria-haspopup]')[0].click();
    press('Copy link');
    expect([copied, field(label).value]).toEqual([[], typed]);
  });

  it('offers no way back to a finished game', () => {
    const { press, all } = openPage(match(12345, [SKIP]));
    press('New game');
    expect(all('.way-back')).toEqual([]);
  });

  it("puts the focus in an added player's name, so that typing it deals nothing", async () => {
    const { press, field } = openPage();
    await settled();
    for (const seat of [3, 4]) {
      press('Add player');
      await settled();
      expect(document.activeElement).toBe(field(`Player ${seat} name`));
    }
  });
});
