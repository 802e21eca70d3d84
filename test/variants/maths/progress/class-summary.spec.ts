import { describe, expect, it } from 'vitest';
import { groupBy } from '../../../../src/formats/group-by.ts';
import { nameKey } from '../../../../src/formats/names.ts';
import { keyOfFact } from '../../../../src/variants/maths/facts.ts';
import { STATES } from '../../../../src/variants/maths/knowledge.ts';
import { classSummary } from '../../../../src/variants/maths/progress/class-summary.ts';
import { workOf } from '../../../support/answers.ts';
import { CLASS } from '../../../support/class.ts';

const children = [...groupBy(CLASS, ({ player }) => nameKey(player)).values()].map((games) => [
  { name: games[0].player },
  games,
]);

describe('a class', () => {
  const { rows, mostMissed } = classSummary(children, 'product');

  it('has those with most to practise first, and those who have not played last', () => {
    expect(
      rows.map(({ player, counts }) => [player.name, ...STATES.map((state) => counts[state])]),
    ).toEqual([
      ['Zed', 0, 0, 3, 52],
      ['Mo', 0, 1, 1, 53],
      ['Abe', 1, 1, 0, 53],
      ['Émile', 0, 0, 0, 55],
    ]);
  });

  it('counts its most missed facts by children, not by misses', () => {
    expect(mostMissed.map(({ fact, children }) => [keyOfFact(fact), children])).toEqual([
      ['product 7 8', 2],
      ['product 6 9', 1],
      ['product 4 8', 1],
    ]);
  });

  it("looks at each child's last twenty answers", () => {
    const games = [
      workOf('Al', Array(15).fill(['sum', 1, 1, 0]), 1),
      workOf('Al', Array(15).fill(['sum', 1, 1]), 2),
    ];
    const [{ recent, lastPlayed }] = classSummary([[{ name: 'Al' }, games]], 'sum').rows;
    expect([recent.length, recent.filter(Boolean).length, lastPlayed]).toEqual([20, 15, 2]);
  });
});
