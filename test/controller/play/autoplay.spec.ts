import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { Autoplay, STEADY } from '../../../src/controller/play/autoplay.ts';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { WAR } from '../../support/cards.ts';
import { paced } from '../../support/fakes.ts';
import { BOTH, match, UNDO } from '../../support/match.ts';

function start(deal, changes = {}) {
  const parts = paced(match(deal));
  const autoplay = new Autoplay(parts, signal({ ...FIRST_SETTINGS, ...changes }));
  autoplay.toggle();
  return { ...parts, autoplay, turn: () => parts.controller.match.cursor.turn };
}

describe('Autoplay', () => {
  it.each([
    [1, 2],
    [3, 4],
  ])('flips at once, and at speed %d has played %d turns a moment later', (speed, turns) => {
    const { pass, turn } = start('K K K K Q Q / 2 2 2 2 3 3', { speed });
    pass(STEADY);
    expect(turn()).toBe(turns);
  });

  it('plays to the end, and turns itself off', () => {
    const { pass, turn, autoplay } = start(12345);
    pass(STEADY * 100);
    expect([turn(), autoplay.on.value]).toEqual([30, false]);
  });

  it('is stopped by Undo', () => {
    const { pass, turn, controller } = start(12345);
    controller.send(UNDO);
    pass(STEADY * 9);
    expect(turn()).toBe(0);
  });

  it('can leave a war to the players, and then goes on', () => {
    const { pass, turn, controller } = start(WAR, { pauseForWars: true });
    pass(STEADY * 9);
    expect(turn()).toBe(0);
    controller.send(BOTH);
    pass(STEADY * 2);
    expect(turn()).toBe(2);
  });
});
