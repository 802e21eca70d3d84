import { describe, expect, it } from 'vitest';
import { linkTo, newMatch, playOn, rematch } from '../../../src/controller/play/new-match.ts';
import { parseLink, writeLink } from '../../../src/controller/setup/link.ts';
import { Game } from '../../../src/rules/game.ts';
import { rules } from '../../support/cards.ts';
import { ALL, BOTH, counting, match, SKIP } from '../../support/match.ts';

describe('a new match', () => {
  it('draws a deal number only when it has neither a number nor piles', () => {
    expect(match(7).game.setup.dealNumber).toBe(7);
    expect(match(7, [], {}, { dealNumber: null }).game.setup.dealNumber).toBeGreaterThan(100);
    expect(match('K / 5', [], {}, { dealNumber: null }).game.setup.dealNumber).toBe(1);
  });

  it('plays on from an endless deal with the same cards in a new order', () => {
    const endless = match(7, [SKIP], { pickup: 'seat-order', 'turn-limit': 9 });
    const before = endless.game.pilesAfter(9);
    const { id, origin, game } = playOn(endless, counting());
    const { piles, rules } = game.setup;
    expect([id, origin]).toEqual([endless.id, 'played-on']);
    expect(piles).not.toEqual(before);
    expect(piles.map((pile) => new Set(pile))).toEqual(before.map((pile) => new Set(pile)));
    expect(rules).toBe(endless.game.rules);
  });

  it('has a rematch that is the game just played, with new cards', () => {
    const played = match('K / 5', [BOTH], { wins: 'low' }, { ask: 'winner' });
    const { players, practice, game, origin } = rematch(played, counting());
    expect([players, practice.ask, origin]).toEqual([played.players, 'winner', 'random']);
    expect(game.setup).toEqual({ dealNumber: 101, piles: null, rules: rules({ wins: 'low' }) });
  });

  it('has a link that plays the same game, when it is played on with somebody out', () => {
    const played = playOn(match('K 3 9 / 2 / 4 Q 5 8', [ALL]), counting());
    const linked = new Game({ ...parseLink(writeLink(linkTo(played))).value, dealNumber: 1 });
    expect(linked.pilesAfter(2)).toEqual(played.game.pilesAfter(2).toSpliced(1, 1));
  });

  it('brings misses back only where nobody chose the number, and then keeps that out of its link', () => {
    const deal = (link, misses) =>
      newMatch(parseLink(link).value, match(1), counting(), () => misses);
    const missed = [{ operation: 'product', x: 12, y: 12 }];
    const [free, numbered] = ['', '&deal=101'].map((more) =>
      deal(`#facts=times-7,12-to-12${more}`, missed),
    );
    expect(free.game.pilesAfter(0)[0].slice(10, 12)).toEqual([{ number: 12 }, { number: 12 }]);
    expect(numbered.game.setup).toEqual(deal('#facts=times-7,12-to-12', []).game.setup);
    expect([free, numbered].map((each) => writeLink(linkTo(each)))).toEqual([
      '#facts=times-7,12-to-12',
      '#deal=101&facts=times-7,12-to-12',
    ]);
  });
});
