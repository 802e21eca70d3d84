import { describe, expect, it } from 'vitest';
import { Game } from '../../../src/rules/game.ts';
import { match } from '../../support/match.ts';
import { chooseFile, openPage } from '../../support/page.ts';
import { fakeBrowser } from '../../support/storage.ts';

function open(at) {
  const opened = openPage(at);
  opened.press('Teachers');
  return opened;
}

describe('setting up a deal', () => {
  it('shows the piles as they are typed, takes their names, and copies a link', () => {
    const { type, names, press, copied, field } = open();
    type('Deal text', 'Al: k 10h / 2');
    expect(names('.preview .unseen')).toEqual(['King of spades, 10 of hearts', '2 of spades']);
    expect(field('Player 1 name').value).toBe('Al');
    press('Copy link');
    expect(copied).toEqual(['file:///war/index.html#p1=KS,10H&p2=2S']);
  });

  it('keeps typed text through Deal and a reload, and plays it again only when asked', async () => {
    const browser = fakeBrowser();
    const first = openPage('', await browser.open());
    first.press('Teachers');
    first.type('Deal text', 'K 2 / 3 4');
    first.press('Done', 'Deal');
    await first.saved();

    const { press, field, draft } = openPage('#deal=7', await browser.open());
    press('Teachers');
    expect([field('Deal text').value, draft.nextGame.value.piles]).toEqual(['K 2 / 3 4', null]);
    press('Use this deal again');
    expect(draft.nextGame.value.piles).toHaveLength(2);
  });

  it('drops it in another tab too, and no old file brings it back', async () => {
    const browser = fakeBrowser();
    const here = openPage('', await browser.open());
    here.draft.typeDeal('Ada: K 2 / Bo: 3 4');
    here.press('Deal');
    await here.saved();
    const there = openPage('', await browser.open());
    there.draft.typeDeal(there.draft.earlierText.value);
    const oldFile = here.store.backup;

    await here.store.edit(() => here.store.forget(here.store.players.directory.value.named('Ada')));
    await there.store.sync.reread('all');
    expect(there.draft.dealText.value).toBe('');
    here.store.adopt(oldFile);
    expect(JSON.stringify(here.store.backup)).not.toContain('Ada');
  });

  it('keeps its deal when another tab clears the stored text', () => {
    const { type, settings, draft } = open();
    type('Deal text', 'K / 2');
    settings.value = { ...settings.value, dealText: '' };
    expect(draft.dealText.value).toBe('K / 2');
  });

  it('keeps an edited example through a second one', () => {
    const { press, type, field } = open();
    press('A war');
    type('Deal text', '7 2 / 7 3');
    press('A draw', 'A draw');
    expect(field('Deal text').value).toBe('7 2 / 7 3');
  });

  it('leaves the box empty when an example is cleared', () => {
    const { press, type, field, settings } = open();
    type('Deal text', 'K / 2');
    press('A war', 'Clear');
    expect([field('Deal text').value, settings.value.dealText]).toEqual(['', '']);
  });

  it('drops text that names somebody who is forgotten', async () => {
    const { press, type, store, settings, draft } = open();
    type('Deal text', 'Ada: K 2 / Bo: 3 4');
    press('Done', 'Deal', 'New game', 'Teachers', 'Use this deal again');
    store.forget(store.players.directory.value.named('Ada'));
    expect([settings.value.dealText, draft.dealText.value]).toEqual([false, '']);
  });

  it('says which line is a title, and what is ambiguous', () => {
    const { type, text } = open();
    type('Deal text', 'Al,Bo\n9,8\n6,4');
    expect(text('.set-up')).toContain('Line 1, "Al,Bo", is taken as a title.');
    expect(text('[role=alert]')).toContain('ambiguous');
  });

  it('seats as many players as there are piles, for this game alone', () => {
    const { type, press, all, settings } = open();
    type('Deal text', 'K / 2 / 3');
    press('Seat 3 players', 'Done', 'Deal');
    expect([all('.pile').length, settings.value.rules.players]).toEqual([3, 2]);
  });

  it('keeps the numbers deck for an example', () => {
    const { field, press, rules } = open();
    field('Who wins?').click();
    press('A war');
    expect(rules.value).toMatchObject({ deck: 'A-10', aces: 'low' });
  });

  it('reads a 1 once the numbers deck is on', () => {
    const { type, names, field } = open();
    type('Deal text', '1 / 2');
    field('Who wins?').click();
    expect(names('.preview .unseen, [role=alert]')).toEqual(['1 of spades', '2 of spades']);
  });

  it('keeps bad text, says what is wrong, and does not deal', () => {
    const { type, text, press, field, controller } = open();
    type('Deal text', 'K\n1');
    press('Done', 'Deal');
    expect(text('[role=alert]')).toMatch(/^Line 2.*write A for an ace/);
    expect([field('Deal text').value, controller.match]).toEqual(['K\n1', null]);
  });

  it('keeps typed text through a deal number, a new name and a return to the table', () => {
    const { type, press, field } = openPage(match(1));
    press('New game', 'Teachers');
    type('Deal text', 'Al: k / 2');
    type('Deal number', '5');
    type('Player 1 name', 'Bo');
    press('Done', 'Continue game', 'New game', 'Teachers');
    expect([field('Deal text').value, field('Player 1 name').value]).toEqual(['Al: k / 2', 'Bo']);
  });

  it("shows a link's piles, and keeps them when a file is too large", async () => {
    const opened = open('#p1=K&p2=2');
    await chooseFile(opened, 'x'.repeat(70_000));
    expect(opened.text('[role=alert]')).toContain('64 KiB');
    expect(opened.field('Deal text').value).toBe('KS\n2S');
    await chooseFile(opened, 'A\r\nQ');
    expect(opened.names('.preview text')).toEqual(['A', 'Q']);
  });

  it('gives typed text back after an example, even one that was played', () => {
    const { type, press, field } = open();
    type('Deal text', 'Al: K / 2');
    press('A war', 'A draw');
    expect(field('Deal text').value).toBe('8 3 Q\n8 5 Q');
    press('A draw');
    expect(field('Deal text').value).toBe('Al: K / 2');
    press('A war', 'Done');
    field('Player 1 name').form.requestSubmit();
    press('New game', 'Teachers');
    expect(field('Deal text').value).toBe('Al: K / 2');
  });

  it.each(['Add', 'Subtract', 'Multiply', 'Place value', 'Fractions'])(
    'keeps Maths on for an example: %s',
    (game) => {
      const { field, press, draft, names, chooseMaths } = openPage();
      chooseMaths(game);
      press('Teachers');
      const wars = names('.set-up [role=group] button').map((name) => {
        press(name);
        return new Game({ ...draft.nextGame.value, dealNumber: 1 }).totalsAfter(1).wars;
      });
      expect([field('Maths').checked, wars]).toEqual([true, [1, 2, 1, 2]]);
    },
  );
});
