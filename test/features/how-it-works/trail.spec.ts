import { describe, expect, it } from 'vitest';
import { STEP_NAMES } from '../../../src/features/how-it-works/algorithm.ts';
import { ARROWS } from '../../../src/features/how-it-works/arrows.ts';
import { Trace } from '../../../src/features/how-it-works/trail.ts';
import { dealingVisits, turnVisits } from '../../../src/features/how-it-works/visits.ts';
import { Game } from '../../../src/rules/game.ts';
import { anyPlainSetup, forAll } from '../../support/arbitraries.ts';
import { game, rules } from '../../support/cards.ts';

describe('the trace', () => {
  it('marks the arrows of its path, and the way round from the turn before', () => {
    const trace = new Trace(turnVisits(game(12345), 2).slice(0, 4), rules());
    expect(ARROWS.filter((arrow) => trace.took(arrow)).map(String)).toEqual([
      'gameOver,flip,No',
      'flip,warOver',
      'warOver,differ,Yes',
      'differ,take,Yes',
    ]);
  });

  it('finds no difference in the standard game', () => {
    expect(STEP_NAMES.filter((step) => new Trace([], rules()).difference(step))).toEqual([]);
  });

  it('says that a house rule differs wherever a game leaves the arrows', () => {
    let departures = 0;
    forAll([anyPlainSetup], (setup) => {
      const played = new Game(setup);
      const turns = played.turns(60).flatMap((_, place) => turnVisits(played, place + 1));
      const steps = [...dealingVisits(played), ...turns].map(({ step }) => step);
      steps.slice(1).forEach((to, place) => {
        if (ARROWS.some(([from, onto]) => from === steps[place] && onto === to)) return;
        departures++;
        expect(new Trace([], setup.rules).difference(steps[place])).not.toBe('');
      });
    });
    expect(departures).toBeGreaterThan(0);
  });
});
