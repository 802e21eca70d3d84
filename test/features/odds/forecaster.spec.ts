import { effect } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { Forecaster } from '../../../src/features/odds/forecaster.ts';
import { game } from '../../support/cards.ts';
import { fakeThreads } from '../../support/fakes.ts';

describe('the forecaster', () => {
  it('asks one question at a time, and never gives an answer for another position', () => {
    const { start, started } = fakeThreads();
    const forecaster = new Forecaster(start, (run) => run());
    const played = game(1);
    for (const turn of [0, 1, 2]) forecaster.oddsAfter(played, turn);
    started[0].hear('for turn 0');
    expect(forecaster.oddsAfter(played, 2)).toBeUndefined();
    expect(forecaster.oddsAfter(game(2), 0)).toBeUndefined();
    expect(forecaster.oddsAfter(played, 0)).toBe('for turn 0');
    expect(started[0].jobs.map(({ turn }) => turn)).toEqual([0, 2]);
  });

  it('tries a new thread after one has failed', () => {
    const { start, started } = fakeThreads();
    const [forecaster, played] = [new Forecaster(start, (run) => run()), game(1)];
    forecaster.oddsAfter(played, 0);
    started[0].fail('no network');
    forecaster.retry();
    forecaster.oddsAfter(played, 0);
    started[1].hear('for turn 0');
    expect([forecaster.oddsAfter(played, 0), forecaster.failure.value]).toEqual([
      'for turn 0',
      null,
    ]);
  });

  it('works one turn ahead, but not past the end', () => {
    const { start, started } = fakeThreads();
    const played = game('K Q / 2 3');
    const forecaster = new Forecaster(start, (run) => run());
    effect(() => void forecaster.oddsAfter(played, 0));
    started[0].hear('for turn 0');
    started[0].hear('for turn 1');
    expect(forecaster.oddsAfter(played, 1)).toBe('for turn 1');
    expect(started[0].jobs).toHaveLength(2);
  });
});
