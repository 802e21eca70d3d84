import { describe, expect, it } from 'vitest';
import { candidatesIn } from '../../../src/variants/tactics/clever.ts';
import { decidingWar, reasonFor } from '../../../src/variants/tactics/reasons.ts';
import { pickingAt } from '../../../src/variants/tactics/visible.ts';
import { BOTH, picking } from '../../support/match.ts';
import { tactics } from '../../support/tactics.ts';

describe('the reason why another card was better', () => {
  const FILL = '2 3 4 5';
  it.each([
    [
      `A 9 7 ${FILL} / 2 7 3 6 6 8 8`,
      [[0, 0], [1]],
      0,
      'The 7 could be matched, and that risked a war. The 9 was safer.',
    ],
    [
      '7 2 2 3 4 5 / 7 3 9 6 6 8',
      [[0, 0]],
      1,
      'A war risked 10 cards, and here it was a poor gamble. The 3 was safer.',
    ],
    [
      '2 3 A 7 4 4 5 / K Q 2 7 3 6 6',
      [
        [0, 0],
        [0, 0],
        [0, 0],
        [0, 0],
      ],
      1,
      'You were ahead, and a war risked 8 cards. The 3 was safer.',
    ],
    [
      'A 7 2 / 2 3 7',
      [
        [0, 0],
        [0, 0],
      ],
      1,
      'You were behind, so a war was worth the gamble. The 7 would have started one.',
    ],
    ['7 2 / 3 7', [[0, 0]], 1, 'Here a war was worth the gamble. The 7 would have started one.'],
    ['7 2 / 3 K', [[0, 0]], 1, 'The king would have won this turn.'],
    ['7 2 / K 8', [[0, 0]], 1, 'The 8 would have won too, and saved the king for later.'],
    [
      '7 2 / A 3',
      [[0, 0]],
      1,
      'This turn was not worth the ace. Playing the 3 would have saved it for later.',
    ],
    ['Q 2 / 9 3', [[0, 0]], 1, 'The 9 was not strong enough. The 3 was the card to give up.'],
    ['Q 2 / 3 9', [[0, 0]], 1, 'The 9 gave you a better chance of winning the game.'],
  ])('in %s after %j', (deal, picks, better, sentence) => {
    const game = tactics(deal, picks);
    const [turn, made] = [picks.length - 1, picks.at(-1).length - 1];
    const candidate = (wanted) =>
      candidatesIn(pickingAt(game, turn, made)).find(({ place }) => place === wanted);
    const seat = game.orderAfter(turn)[made];
    const mistake = {
      turn,
      made,
      seat,
      played: candidate(picks[turn][made]),
      better: candidate(better),
    };
    expect(reasonFor(mistake, game)).toBe(sentence);
  });
});

it('says that a war decided a game only if losing it would have cost the win', () => {
  const war = (deal, turns) =>
    decidingWar(picking(deal, [0, 0, BOTH, ...Array(2 * turns).fill(0)], { 'face-down': 0 }));
  expect(war('7 K 2 / 7 3 4', 1)).toEqual({ turn: 1, cards: 4 });
  expect(war('7 K Q J A / 7 3 4 5 6', 3)).toBeNull();
  expect(war('7 3 Q J A / 7 K 4 5 6', 3)).toBeNull();
});
