import { describe, expect, it } from 'vitest';
import { LAST_VERDICT } from '../src/controller/playback/frames.ts';
import { ADA, BOTH, match } from './support/match.ts';
import { openPage, settled } from './support/page.ts';

describe('the whole page', () => {
  it('goes from two names to the table to the end', () => {
    const { type, press, text, pass } = openPage('#p1=K&p2=5');
    type('Player 1 name', 'Ada');
    press('Deal', 'Flip for Player 2', 'Flip for Ada');
    pass(LAST_VERDICT);
    expect(text('h2')).toBe('Ada wins');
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

  it('lets no key flip a card behind a dialog', () => {
    const { press, root, controller } = openPage(match(7));
    const key = () => root.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'a' }));
    press('Menu');
    key();
    expect(controller.match.cursor.flipped).toEqual([false, false]);
    press('Close');
    key();
    expect(controller.match.cursor.flipped).toEqual([true, false]);
  });

  it('shows the text to copy when there is no clipboard', async () => {
    const { press, device, all } = openPage(match(7, [BOTH]));
    device.copy = () => Promise.reject(new Error('no clipboard'));
    press('Menu', 'Copy link');
    await settled();
    expect(all('dialog textarea')[0].value).toBe('file:///war/index.html#deal=7');
  });
});
