import { describe, expect, it } from 'vitest';
import { Records } from '../../../src/features/records/standings.ts';
import { plainText } from '../../../src/messages/phrase.ts';
import { COMPUTER, NAMES, person } from '../../support/match.ts';

const game = (result, more) => ({
  players: ['Ada', 'Grace'].map(person),
  result,
  time: 1,
  ...more,
});
const games = (results, more) => results.split(' ').map((result) => game(result, more));
const between = (names, result, more) =>
  game(result, { players: names.split(' ').map(person), ...more });

describe('the records', () => {
  it('count wins by player, whichever the seat', () => {
    const records = new Records([
      between('Ada Bo', 'p2'),
      between('Ada Grace', 'p1'),
      between('Grace Ada', 'p2'),
      between('Grace Ada', 'draw'),
    ]);
    expect(records.winsOf(['Grace', 'Ada'].map(person))).toEqual([0, 2]);
    expect([...records.rivalries.values()].map(({ games }) => games)).toEqual([1, 3]);
  });

  it('count a child with only an animal as that animal', () => {
    const of = (...animals) =>
      game('p2', { players: animals.map((animal) => ({ ...person(null), animal })) });
    const { byPlayer, beaten } = new Records([
      of('fox', 'frog'),
      of('penguin', 'panda'),
      of('owl', 'frog'),
    ]);
    const runs = [...byPlayer.values()]
      .filter(({ best }) => best.run > 0)
      .map(({ name, best }) => [name, best.run]);
    expect([runs, beaten.length]).toEqual([
      [
        ['Frog', 2],
        ['Panda', 1],
      ],
      1,
    ]);
  });

  it('give nobody a best from a game of Sam against Sam', () => {
    const records = new Records([between('Sam Sam', 'p2')]);
    expect([records.winsOf(['Sam', 'Sam'].map(person)), records.byPlayer.size]).toEqual([
      [0, 1],
      0,
    ]);
  });

  it('take the lengths of the games that may set them', () => {
    const results = [
      game('p1', { turns: 90, setsRecords: true }),
      game('p1', { turns: 2, setsRecords: false }),
      game('p1', { turns: 400, setsRecords: true }),
    ];
    expect(new Records(results).lengths).toEqual({ shortest: 90, longest: 400 });
    expect(new Records([results[1]]).lengths).toBeNull();
  });
});

describe("a player's best", () => {
  const bestOf = (name, results) =>
    [...new Records(results).byPlayer.values()].find((each) => each.name === name).best;

  it.each([
    ['p1 p1 p2 p1 p1 p1 p2', 3],
    ['p1 draw p1', 1],
    ['p1 endless p1', 2],
    ['p2', 0],
  ])('run in %s is %d', (results, run) => {
    expect(bestOf('Ada', games(results)).run).toBe(run);
  });

  it.each([
    ['p1 p1 p1', 3],
    ['p1 p1 p1 p2', 2],
    ['p1 p1 p1 p2 p2', 1],
  ])('run in the old results %s is %d, which any order would give', (results, run) => {
    expect(bestOf('Ada', games(results, { time: 0 })).run).toBe(run);
  });

  it.each([
    ['p1 p1', 3],
    ['p2 p1', 1],
  ])('run, after the old results %s and a win, is %d', (results, run) => {
    expect(bestOf('Ada', [...games(results, { time: 0 }), game('p1')]).run).toBe(run);
  });

  it('follows their name to other seats and other company', () => {
    const results = [
      game('p1', { biggestWon: [10, 18] }),
      between('Cy Di Ada', 'p3', { biggestWon: [26, 0, 12] }),
      game('p2', { biggestWar: 40 }),
    ];
    expect(bestOf('Ada', results)).toEqual({ run: 2, war: 12 });
    expect(bestOf('Grace', results)).toEqual({ run: 1, war: 18 });
  });
});

describe('a new record', () => {
  const classic = (turns) => game('draw', { turns, setsRecords: true });
  const war = (...biggestWon) => game('draw', { biggestWon });

  it.each([
    ['a first game', [game('p1', { biggestWon: [10, 10], turns: 9, setsRecords: true })], []],
    ['a longer run', games('p2 p2'), ['Grace: 2 wins in a row']],
    ['a run as long', games('p2 p2 p1 p2 p2'), []],
    ["the computer's run", games('p2 p2', { players: [person('Al'), COMPUTER] }), []],
    ['a bigger war', [war(10, 10), war(18, 10)], ['Ada: a war of 18 cards']],
    ['a shorter game', [classic(90), classic(89)], ['The shortest game: 89 turns']],
    ['a longer game', [classic(90), classic(91)], ['The longest game: 91 turns']],
    ['a short game of another way', [classic(90), game('draw', { turns: 45 })], []],
  ])('in %s', (_, results, expected) => {
    const { beaten } = new Records(results.map((result, id) => ({ ...result, id })));
    const last = beaten.filter(({ id }) => id === results.length - 1);
    expect(last.map(({ words }) => plainText(words, NAMES))).toEqual(expected);
  });
});
