import { describe, expect, it } from 'vitest';
import { migrate1To2 } from '../../src/storage/migrate-1-to-2.ts';
import items from '../released/local-storage-1.json';
import { inputErrorOf } from '../support/errors.ts';
import { COMPUTER, person } from '../support/match.ts';

const [game, settings, result] = ['game', 'settings', 'result:14e912f-gnm6z1'].map((key) =>
  JSON.parse(items[`war:${key}`]),
);

describe('from version 1 to version 2', () => {
  it('a game keeps its place and its guesses, and gets the standard value of each new rule', () => {
    expect(migrate1To2({ game }).game).toMatchObject({
      piles: game.piles,
      players: [person('Zoë'), person(null)],
      rules: {
        ...game.rules,
        players: 2,
        jokers: 0,
        score: 'rank',
        'war-with': 'all',
        'won-cards': 'under',
      },
      ask: 'winner',
      answers: { '0.0': true, '1.0': true, '2.0': true },
      cursor: { turn: 3, flipped: [true, false], answered: [false, false] },
    });
  });

  it('"Player 1" and "Computer" stop being names', () => {
    const old = { ...settings, names: ['Player 1', 'Computer'], computer: true, guessing: false };
    expect(migrate1To2({ settings: old }).settings).toMatchObject({
      players: [person(null), COMPUTER],
      ask: 'nothing',
      theme: 'dark',
      language: null,
    });
  });

  it('a result is a stop only if it belongs to the unfinished game in hand', () => {
    const { results } = migrate1To2({ game, results: [result, { ...result, id: game.id }] });
    expect(results).toMatchObject([
      { stopped: false, turns: 48, players: [person('ليلى'), COMPUTER] },
      { stopped: true },
    ]);
  });

  it('what version 1 could not have written is refused', () => {
    expect(inputErrorOf(() => migrate1To2({ results: [{ ...result, result: 'p3' }] }))).toContain(
      '"results.0.result"',
    );
  });
});
