import { describe, expect, it } from 'vitest';
import { Entries } from '../../src/storage/entries.ts';
import { Players } from '../../src/storage/players.ts';
import { resultOf, Results } from '../../src/storage/results.ts';
import { BOTH, match, SKIP, STOP } from '../support/match.ts';

const result = (id, time, changes) => ({
  id,
  time,
  result: 'p1',
  turns: 9,
  stopped: false,
  players: [],
  ...changes,
});
const stop = (time, turns) => result('a', time, { stopped: true, turns });

function holding(held = []) {
  const entries = new Entries('tab', () => 100);
  for (const each of held) entries.put('results', each);
  return new Results(entries, new Players(entries).directory);
}

describe('the results', () => {
  it('are one for each game, the oldest first, with a real end in place of a stop', () => {
    const [a, b] = [result('a', 5), result('b', 3)];
    expect(holding([a, stop(8, 2), b]).all.value).toEqual([b, a]);
  });

  it('count a game when it ends, unless its piles were set up', () => {
    const results = holding();
    for (const deal of [12345, 'K / 5'])
      results.follow(match(deal), { ...match(deal, [SKIP]), id: String(deal) });
    expect(results.all.value).toMatchObject([{ id: '12345', result: 'p1', turns: 30, time: 100 }]);
  });

  it('withdraw a stop that is taken back', () => {
    const [results, playing, stopped] = [holding(), match(1, [BOTH]), match(1, [BOTH, STOP])];
    results.follow(playing, stopped);
    expect(results.all.value).toMatchObject([{ stopped: true, turns: 1 }]);
    results.follow(stopped, playing);
    expect(results.all.value).toEqual([]);
  });

  it('can be cleared', () => {
    const results = holding([result('b', 3), stop(8, 2)]);
    expect(results.all.value).toHaveLength(2);
    results.clear();
    expect(results.all.value).toEqual([]);
  });
});

const byChance = (...how) => ({ ...match(...how), origin: 'random' });

describe('a result', () => {
  it('is read off a finished match', () => {
    expect(resultOf(byChance(12345, [SKIP]), 77)).toMatchObject({
      time: 77,
      result: 'p1',
      turns: 30,
      biggestWar: 10,
      setsRecords: true,
    });
  });

  it('has the biggest war that each player won', () => {
    expect(
      resultOf(match('7 2 3 4 9 K K / 7 5 6 8 Q 2 3', [BOTH, BOTH, BOTH, STOP])).biggestWon,
    ).toEqual([0, 10]);
  });

  it('does not come before the end', () => {
    expect(resultOf(match(1, [BOTH]))).toBeNull();
  });

  it.each([
    ['a chosen deal', match(12345, [SKIP])],
    ['house rules', byChance(12345, [SKIP], { aces: 'low' })],
    ['a stopped game', byChance(12345, [BOTH, STOP])],
  ])('sets no record from %s', (_, played) => {
    expect(resultOf(played).setsRecords).toBe(false);
  });
});
