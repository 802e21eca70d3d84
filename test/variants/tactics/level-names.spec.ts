import { expect, it } from 'vitest';
import { withLevels } from '../../../src/variants/tactics/level-names.ts';
import { COMPUTER, person } from '../../support/match.ts';

it('names each level at the table once', () => {
  const players = [
    person('Ada'),
    ...['sharp', 'easy', 'sharp'].map((level) => ({ ...COMPUTER, level })),
  ];
  expect(withLevels('Tactics', players)).toBe('Tactics · Sharp · Easy');
});
