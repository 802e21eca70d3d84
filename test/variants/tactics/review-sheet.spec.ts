import { describe, expect, it } from 'vitest';
import { person, pick, picking, STOP } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { rival } from '../../support/rivals.ts';

/** Ada answers the 8 with the card in this place. Only the 9 wins her the game. */
function reviewed(place) {
  const players = [rival('clever'), person('Ada')];
  const page = openPage({ ...picking('8 Q / K 9', [], {}, { players }), origin: 'number' });
  page.send(...[0, place, 0, 0].map(pick));
  page.playback.finish();
  page.press('Review');
  return page;
}

describe('Review', () => {
  it('thinks after it has opened, and then shows the cards as they lay', () => {
    const page = reviewed(0);
    expect(page.text('dialog')).toContain('Looking at your picks…');
    page.pass(1000);
    expect(page.text('.review h3')).toBe('Turn 1');
    expect(page.names('.as-it-lay small')).toEqual(['Played', '', 'Played', 'Better']);
    expect(page.text('.review section > p')).toBe(
      'The 9 would have won too, and saved the king for later.',
    );
  });

  it('goes back to the pick, and the recorded result stays', () => {
    const page = reviewed(0);
    page.pass(1000);
    page.press('Try again from here');
    expect(page.text('[role=status]')).toMatch(/^Clever plays an 8. Your go, Ada./);
    page.send(...[1, 0, 0].map(pick));
    page.playback.finish();
    expect([page.text('.end h2'), page.controller.match.retried]).toEqual(['Ada wins', true]);
    expect(page.results().map(({ result }) => result)).toEqual(['draw']);
  });

  it('says so if no pick was clearly worse', () => {
    const page = reviewed(1);
    page.pass(1000);
    expect(page.text('.review')).toBe(
      'No pick was clearly a mistake. No single war decided this game.',
    );
  });

  it('closes if another tab brings another game', () => {
    const page = reviewed(0);
    page.send({ type: 'follow', match: { ...picking('2 / 3'), id: 'other' } });
    page.pass(1000);
    expect(page.all('.review, .reviewing')).toEqual([]);
  });

  it('is not offered for a stopped game', () => {
    expect(openPage(picking('8 Q / K 9', [0, 0, STOP])).names('.end button')).toEqual([
      'Rematch',
      'New game',
    ]);
  });
});
