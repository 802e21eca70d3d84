import { describe, expect, it } from 'vitest';
import { newMatch } from '../../../src/controller/play/new-match.ts';
import { linkTo, parseLink, writeLink } from '../../../src/controller/setup/link.ts';
import { allVariants } from '../../../src/variants/index.ts';
import { counting, match } from '../../support/match.ts';

describe('a new match of facts', () => {
  it('brings misses back only where nobody chose the number, and then keeps that out of its link', () => {
    const deal = (link, misses) =>
      newMatch(
        parseLink(
          link,
          allVariants(() => [{ answers: misses }]),
        ).value,
        match(1).players,
        counting(),
      );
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
