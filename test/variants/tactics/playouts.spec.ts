import { expect, it } from 'vitest';
import { playouts } from '../../../src/variants/tactics/playouts.ts';
import { visibleState } from '../../../src/variants/tactics/visible.ts';
import { tactics } from '../../support/tactics.ts';

it('finds which picks go on to win the game', () => {
  // Only the 9 takes the 8 and keeps the king for the queen.
  const visible = visibleState(tactics('8 Q / K 9', [[0]]), 0, 1);
  expect([0, 1].map(playouts(visible).next().value)).toEqual([false, true]);
});
