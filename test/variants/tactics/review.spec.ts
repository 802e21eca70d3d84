import { describe, expect, it } from 'vitest';
import { mistakesIn, pickOf, playedOut, tactics } from '../../support/tactics.ts';

const brief = (game, computers) =>
  mistakesIn(game, computers).map(({ turn, played, better, cost }) => [
    turn,
    played.place,
    better.place,
    cost,
  ]);
const played = (deal, ...levels) =>
  playedOut(tactics(deal, [], { jokers: 2 }), (game, turn, made) =>
    pickOf(levels[game.orderAfter(turn)[made]], game, turn, made),
  );

describe('Review, where every card is open and so the best pick is certain,', () => {
  // Only the 9 takes the 8 and keeps the king for the queen.
  const CHEAP = '8 Q / K 9';

  it('names the pick that threw the game away, and the card that would have won it', () => {
    expect(
      brief(
        tactics(CHEAP, [
          [0, 0],
          [0, 0],
        ]),
        [0],
      ),
    ).toEqual([[0, 0, 1, 1]]);
  });

  it('finds no fault with the best pick, nor with any pick in a game that was lost anyway', () => {
    expect(
      brief(
        tactics(CHEAP, [
          [0, 1],
          [0, 0],
        ]),
        [0],
      ),
    ).toEqual([]);
    expect(
      brief(
        tactics('A K / 2 3', [
          [0, 1],
          [0, 0],
        ]),
        [0],
      ),
    ).toEqual([]);
  });

  it("passes over the computer's picks", () => {
    expect(
      brief(
        tactics(CHEAP, [
          [0, 0],
          [0, 0],
        ]),
        [0, 1],
      ),
    ).toEqual([]);
  });
});

describe('Review', () => {
  it('judges a pick the same however the hidden cards lay', () => {
    // Declaring war stakes the only good cards. The war is won in one deal, and lost in the other.
    const [lucky, unlucky] = [
      ['2 3', '4 5'],
      ['4 5', '2 3'],
    ].map(([theirs, ours]) =>
      mistakesIn(tactics(`7 6 6 ${theirs} / 7 A K ${ours}`, [[0, 0]]), [0]),
    );
    expect(lucky).toHaveLength(1);
    expect(lucky).toEqual(unlucky);
  });

  it('names at most three picks of poor play, in their order', () => {
    const turns = [1, 3, 5].map((deal) =>
      mistakesIn(played(deal, 'show-off', 'clever')).map(({ turn }) => turn),
    );
    expect(Math.max(...turns.map(({ length }) => length))).toBe(3);
    expect(turns).toEqual(turns.map((each) => each.toSorted((one, other) => one - other)));
  }, 60_000);

  it("does not fault Sharp's own picks", () => {
    expect([1, 2].flatMap((deal) => mistakesIn(played(deal, 'sharp', 'clever')))).toEqual([]);
  }, 60_000);
});
