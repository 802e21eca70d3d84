import { describe, expect, it } from 'vitest';
import { fillRing, Piles, rankAt, setRank } from '../../src/simulation/rings.ts';

describe('the rings', () => {
  it('wrap round, and keep the seats apart', () => {
    setRank(0, 128 + 5, 9);
    setRank(1, 5, 3);
    expect([rankAt(0, 5), rankAt(1, 128 + 5)]).toEqual([9, 3]);
  });

  it('see the same piles at another place, but not a change in either', () => {
    const piles = new Piles();
    fillRing(0, [2, 3, 2, 3, 2, 3]);
    fillRing(1, [4, 0, 4, 0, 5]);
    piles.start(2, 1);
    piles.mark();
    const sameAt = (top) =>
      Object.assign(piles, { top, bottom0: top + 2, bottom1: top + 1 }).areAsMarked();
    expect([1, 2, 4].map(sameAt)).toEqual([false, true, false]);
  });
});
