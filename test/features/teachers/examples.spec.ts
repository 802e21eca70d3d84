import { describe, expect, it } from 'vitest';
import { turnVisits } from '../../../src/features/how-it-works/visits.ts';
import { EXAMPLES } from '../../../src/features/teachers/examples.ts';
import { parseDealText } from '../../../src/formats/deal-text.ts';
import { Game } from '../../../src/rules/game.ts';
import { rules, setup } from '../../support/cards.ts';

describe('the examples', () => {
  it.each([
    ['war', 1, 'fullWar take showWinner'],
    ['doubleWar', 1, 'fullWar fullWar take showWinner'],
    ['shortWar', 1, 'shortWar take'],
    ['lastCard', 1, 'forfeit showWinner'],
    ['draw', 1, 'shortWar showDraw'],
    ['endless', 2, 'take showEndless'],
  ])('"%s" is what it says', (name, turn, expected) => {
    const game = new Game({
      ...setup(1),
      piles: parseDealText(EXAMPLES[name], rules()).value.piles,
    });
    const steps = turnVisits(game, turn).map(({ step }) => step);
    expect(steps.filter((step) => /War|take|forfeit|show/.test(step)).join(' ')).toBe(expected);
  });
});
