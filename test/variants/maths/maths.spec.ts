import { describe, expect, it } from 'vitest';
import { newMatch } from '../../../src/controller/play/new-match.ts';
import { linkTo, parseLink, writeLink } from '../../../src/controller/setup/link.ts';
import { allVariants } from '../../../src/variants/index.ts';
import { counting, match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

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

describe("under a lesson's link", () => {
  it('an added child keeps her seat at New game', () => {
    const { press, type, draft } = openPage('#facts=add-10');
    press('Add player');
    type('Player 3 name', 'Cy');
    press('Deal', 'New game');
    expect([draft.isLesson, draft.seating.players.value[2]?.name]).toEqual([true, 'Cy']);
  });

  it('the Lab and How it works are not offered, until the lesson is left', () => {
    const { press, button } = openPage('#facts=add-10');
    const offered = () => ['Lab', 'How it works'].filter(button).length;
    expect([
      offered(),
      (press('Deal'), offered()),
      (press('New game', 'Leave this lesson'), offered()),
    ]).toEqual([0, 0, 2]);
  });
});
