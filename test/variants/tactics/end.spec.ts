import { describe, expect, it } from 'vitest';
import { namesOf } from '../../../src/messages/players.ts';
import { person } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { DEALS, duel, movesToEnd, rival } from '../../support/rivals.ts';

function ended(match) {
  const page = openPage(match);
  page.send(...movesToEnd(match));
  page.playback.finish();
  return page;
}

describe('the end of a game against a rival', () => {
  it('shows the stars just earned, what the next needs, and the next rival', () => {
    const page = ended(duel(DEALS.narrow, 'hothead'));
    expect(page.names('.award > .stars')).toEqual(['2 of 3 stars']);
    expect(page.names('.award p')).toEqual([
      'For three stars, win with 34 cards and no Undo.',
      'Hothead goes to war whenever it can.',
    ]);
    page.press('Next: Clever');
    expect(namesOf(page.controller.match.players)).toEqual(['Ada', 'Clever']);
  });

  it('offers no next rival after a loss, or at the top', () => {
    for (const match of [duel(DEALS.lost), duel(DEALS.large, 'sharp')])
      expect(ended(match).names('.end button')).toEqual(['Rematch', 'New game', 'Review']);
  });

  it.each([
    [{ origin: 'number' }, 'Stars need a random deal'],
    [{ players: [person(null), rival('easy')] }, 'Play with a name'],
  ])('says why there are no stars with %j', (changes, why) => {
    const page = ended({ ...duel(DEALS.large), ...changes });
    expect([page.text('.award p').startsWith(why), page.all('.earned')]).toEqual([true, []]);
  });
});
