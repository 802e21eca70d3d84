import { describe, expect, it } from 'vitest';
import { playOn, rematch } from '../../../src/controller/play/new-match.ts';
import { linkTo, writeLink } from '../../../src/controller/setup/link.ts';
import { Game } from '../../../src/rules/game.ts';
import { rules } from '../../support/cards.ts';
import { ALL, BOTH, counting, match, SKIP } from '../../support/match.ts';
import { readLink } from '../../support/variants.ts';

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
    expect([players, practice.answers, origin]).toEqual([played.players, {}, 'random']);
    expect(game.setup).toEqual({
      dealNumber: 101,
      piles: null,
      rules: rules({ wins: 'low', ask: 'winner' }),
    });
  });

  it('has a link that plays the same game, when it is played on with somebody out', () => {
    const played = playOn(match('K 3 9 / 2 / 4 Q 5 8', [ALL]), counting());
    const linked = new Game({ ...readLink(writeLink(linkTo(played))).value, dealNumber: 1 });
    expect(linked.pilesAfter(2)).toEqual(played.game.pilesAfter(2).toSpliced(1, 1));
  });
});
