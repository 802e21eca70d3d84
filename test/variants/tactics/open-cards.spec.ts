import { describe, expect, it } from 'vitest';
import { COMPUTER, person, picking } from '../../support/match.ts';
import { openPage, settled } from '../../support/page.ts';
import { readLink } from '../../support/variants.ts';

const { piles } = readLink('#p1=5S,KS,2S,9S,AS&p2=3H,5H,7H,4H,8H').value;
const openAfter = (picks, request) => openPage(picking(1, picks, {}, { piles, ...request }));
const enabled = ({ names }) => names('.open-card[aria-disabled=false]');
const key = ({ root }, key, more) =>
  root.dispatchEvent(new KeyboardEvent('keydown', { key, ...more }));

describe('open cards', () => {
  it('are buttons, which only the player whose go it is can press', () => {
    const page = openAfter([]);
    expect(enabled(page)).toEqual(
      ['5', 'King', '2'].map((rank) => `Play ${rank} of spades for Ada`),
    );
    page.press('Play 7 of hearts', 'Play King');
    expect(enabled(page)).toEqual(
      ['3', '5', '7'].map((rank) => `Play ${rank} of hearts for Grace`),
    );
    expect(page.all('.their-go.seat-1')).toHaveLength(1);
    expect(page.text('[role=status]')).toMatch(/^Ada plays a king. Your go, Grace. Pick one/);
  });

  it('show their own faces', () => {
    const { all } = openAfter([]);
    const faces = all('.open-card svg').map((face) => face.getAttribute('aria-label'));
    expect(faces.slice(2, 4)).toEqual(['2 of spades', '3 of hearts']);
  });

  it('cannot be pressed for the computer, even by key', () => {
    const page = openAfter([0], { players: [person('Ada'), COMPUTER] });
    key(page, '1');
    expect([enabled(page), page.controller.match.game.picks]).toEqual([[], [[0]]]);
  });

  it('are picked by 1, 2 and 3, on a French keyboard too', () => {
    const page = openAfter([]);
    key(page, '2');
    key(page, '"', { code: 'Digit3' });
    key(page, '1', { code: 'Digit1', shiftKey: true });
    expect(page.controller.match.game.picks).toEqual([[1, 2], [0]]);
  });

  it('mark the one that declares war, and make way for the piles when it does', () => {
    const page = openAfter([0]);
    const controls = () =>
      ['.pile', 'footer button'].flatMap((each) => page.names(`${each}:not([inert])`));
    expect(page.names('.open-card:has(b)')).toEqual(['Play 5 of hearts for Grace']);
    expect(controls()).toEqual(['Undo', 'Redo', 'New game']);
    page.press('Play 5 of hearts');
    expect([page.text('.war-banner'), page.all('.open-card')]).toEqual(['Grace declares war!', []]);
    expect(controls()).toEqual([
      'Flip for Ada, 4 cards',
      'Flip for Grace, 4 cards',
      'Undo',
      'Redo',
      'Flip both',
      'New game',
    ]);
  });

  it('mark a tie by somebody who is not the last to pick', () => {
    const { names } = openPage(picking('9 2 / 3 9 / 4 9', [0], { players: 3 }));
    expect(names('.open-card b')).toEqual(['Tie']);
    expect(names('.open-card:has(b)')[0]).toMatch(/^Play 9.* for Grace$/);
  });

  it('take the focus from Undo when picked by key, so that Space fights the war', () => {
    const page = openAfter([0, 0]);
    page.button('Undo').focus();
    page.press('Undo');
    for (const each of ['2', ' '])
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: each, bubbles: true }),
      );
    expect(page.controller.match.game.turn(page.controller.match.cursor.turn).rounds).toHaveLength(
      2,
    );
  });

  it('leave the pile to count the cards that are face down', () => {
    expect(openAfter([0]).names('.pile .held')).toEqual(['2', '2']);
  });

  it('do not take the focus away with them', async () => {
    const page = openAfter([]);
    page.button('Play King').focus();
    key(page, '2');
    await settled();
    expect(document.activeElement.textContent).toBe('Tactics');
  });
});
