// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { openPage } from '../support/page.ts';
import { ADA, BOTH, match, SKIP } from '../support/match.ts';

describe('the page', () => {
  it('goes from the form to the table to the end, and keeps the focus', () => {
    const { type, press, button } = openPage('#p1=K&p2=5');
    type('Player 1 name', 'Ada');
    press('Deal');
    expect(document.activeElement).toBe(button('Flip both'));
    press('Flip for Player 2', 'Flip for Ada');
    expect(document.activeElement.textContent).toBe('Ada wins');
  });

  it('leaves the focus on Undo, and finds it a home when the heading goes', () => {
    const { press, button } = openPage(match(12345, [SKIP]));
    press('Undo');
    expect(document.activeElement).toBe(button('Flip both'));
    button('Redo').focus();
    press('Redo');
    expect(document.activeElement).toBe(button('Redo'));
  });

  it('does not grab a focus that nothing had', () => {
    const { field } = openPage();
    document.activeElement.blur();
    field('Quick').click();
    expect(document.activeElement).toBe(document.body);
  });

  it('asks before an unfinished game is lost', () => {
    const unfinished = match(12345, [ADA]);
    const { press, text, controller } = openPage(unfinished);
    press('New game', 'Deal');
    expect(text('dialog h2')).toBe('Leave this game?');
    press('Cancel');
    expect(controller.match).toBe(unfinished);
    press('Deal', 'Start new game');
    expect(controller.match.cursor.flipped).toEqual([false, false]);
  });

  it("does not let a player press the computer's pile", () => {
    const { press, controller } = openPage(match(12345, [], {}, { computer: true }));
    press('Flip for Computer');
    expect(controller.match.cursor.flipped).toEqual([false, false]);
  });

  it('shows the text to copy when there is no clipboard', async () => {
    const { press, device, all } = openPage(match(7, [BOTH]));
    device.copy = () => Promise.reject(new Error('no clipboard'));
    press('Menu', 'Copy link');
    await Promise.resolve();
    expect(all('dialog textarea')[0].value).toBe('file:///war/index.html#deal=7');
  });
});
