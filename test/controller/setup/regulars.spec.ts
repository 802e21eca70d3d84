import { describe, expect, it } from 'vitest';
import { leavingOrder, regulars } from '../../../src/controller/setup/regulars.ts';
import { person } from '../../support/match.ts';

const games = (...pairs) => pairs.map((pair) => pair.split(' ').map(person));

describe('the regulars', () => {
  it('are the players who are not seated, the latest to play first', () => {
    const everyone = ['Al', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
    expect(
      regulars(everyone, games('Bo Al', 'Di Al'), [person('Al')]).map(({ name }) => name),
    ).toEqual(['Di', 'Bo', 'Cy']);
  });

  it.each([
    [['Mia Dad'], [1, 0]],
    [
      ['Mia Gran', 'Mia Dad'],
      [1, 0],
    ],
    [
      ['Gran Dad', 'Mia Dad'],
      [0, 1],
    ],
  ])('after %j take the seats of Mia and Dad in the order %j', (played, order) => {
    expect(leavingOrder(['Mia', 'Dad'].map(person), games(...played))).toEqual(order);
  });
});
