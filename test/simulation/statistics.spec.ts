import { describe, expect, it } from 'vitest';
import {
  binName,
  histogram,
  interval,
  roundStep,
  summarize,
  turnsInterval,
  resultShares,
} from '../../src/simulation/statistics.ts';

/** Games of 1, 2, 2 and 7 turns, and an endless one. */
const TALLY = {
  games: 5,
  wins: [3, 1],
  draws: 0,
  endless: 1,
  lengths: Uint32Array.of(0, 1, 2, 0, 0, 0, 0, 1),
  wars: 6,
  longest: { turns: 7 },
};

describe('the statistics', () => {
  it('are over the games that end, with percentiles by nearest rank', () => {
    expect(summarize(TALLY)).toMatchObject({
      turns: { mean: 3, median: 2, p90: 7, max: 7, sd: Math.sqrt(22 / 3) },
      wars: { mean: 1.5 },
    });
    expect(summarize({ ...TALLY, longest: null })).toMatchObject({ turns: null, wars: null });
  });

  it.each([
    [2, 12.71],
    [6, 2.57],
    [30, 2.05],
  ])("give the mean of %d games Student's interval", (games, factor) => {
    const lengths = new Uint32Array(101).fill(games / 2, 99);
    const tally = { ...TALLY, games, endless: 0, lengths };
    const error = summarize(tally).turns.sd / Math.sqrt(games);
    expect((turnsInterval(tally)[1] - 99.5) / error).toBeCloseTo(factor, 1);
  });

  it('put every game in one bin', () => {
    expect(
      histogram(TALLY, 4, 2).map((bin) => [binName(bin, (turns) => `over ${turns}`), bin.games]),
    ).toEqual([
      ['1–2', 3],
      ['3–4', 0],
      ['over 4', 1],
    ]);
    expect([0.2, 3, 10, 11, 501].map(roundStep)).toEqual([1, 5, 10, 20, 1000]);
  });

  it('give an interval even for what never happened', () => {
    expect(interval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
    expect(interval(0, 100)).toEqual([0, expect.closeTo(0.037, 3)]);
  });

  it.each([
    [[0, 1, 0, 0, 1], 2.5],
    [[0, 1, 1, 0, 1], 2],
    [[0, 0, 0, 1], 3],
  ])('of the lengths %j give the usual median, %d', (counts, median) => {
    const games = counts.reduce((sum, count) => sum + count, TALLY.endless);
    const { turns } = summarize({ ...TALLY, games, lengths: Uint32Array.from(counts) });
    expect(turns.median).toBe(median);
  });
});

describe("the results' shares", () => {
  it('add up to 100% where both would round up', () => {
    const shares = resultShares(
      {
        games: 100_000,
        results: [
          [0, 50_125],
          [1, 49_875],
          ['draw', 0],
        ],
      },
      2,
    );
    const parts = [...shares.values()].map((share) => Math.round(share * 10_000));
    expect([parts[0] + parts[1], parts[2]]).toEqual([10_000, 0]);
  });
});
