import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../../src/formats/input-error.ts';
import { check } from '../../../src/storage/checks.ts';
import { GAME } from '../../../src/storage/current.ts';
import { saveMatch } from '../../../src/storage/saved-game.ts';
import { forAll } from '../../support/arbitraries.ts';
import { ADA, ALL, match, person, pick, picking, UNDO } from '../../support/match.ts';
import { rival } from '../../support/rivals.ts';
import { readMatch } from '../../support/variants.ts';

const at = (turn, round = 0) => ({
  turn,
  round,
  flipped: [false, false],
  answered: [false, false],
});

describe('a saved game of Tactics', () => {
  it('comes back with its picks and its levels, whatever was played', () => {
    const others = [ALL, ADA, UNDO, { type: 'redo' }, { type: 'stop' }, { type: 'go-to', turn: 1 }];
    const anyMove = fc.oneof(
      { arbitrary: fc.nat(2).map(pick), weight: 3 },
      fc.constantFrom(...others),
    );
    const table = [person('Ada'), rival('sharp'), person('Cy')];
    const anyMoves = fc.array(anyMove, { maxLength: 60, size: 'max' });
    forAll(
      [fc.integer({ min: 1, max: 999 }), fc.constantFrom(2, 3), anyMoves],
      (deal, players, moves) => {
        const played = picking(
          deal,
          moves,
          { players, deck: '9-A' },
          { players: table.slice(0, players) },
        );
        const loaded = readMatch(check(GAME, JSON.parse(JSON.stringify(saveMatch(played)))));
        const parts = ({ game, ...rest }) => [rest, game.rules, game.picks, game.finish()];
        expect(parts(loaded)).toEqual(parts(played));
      },
    );
  });

  it.each([
    ['a finished turn that lacks a pick', { picks: [[0], [0]] }],
    ['a card that is not open', { picks: [[0, 1], [2]] }],
    ['a laid card that was never picked', { picks: [[0, 1]] }],
    [
      'a pick too many',
      {
        picks: [
          [0, 1],
          [0, 0, 0],
        ],
      },
    ],
    ['picks beyond its furthest turn', { picks: [[0, 1], [0, 0], [0]] }],
    ['a card laid out of turn', { cursor: { ...at(1), flipped: [true, false] } }],
  ])('is refused with %s', (_, changes) => {
    const saved = saveMatch(picking('5 K 2 / 3 7 4', [0, 1, 0]));
    expect(attempt(() => readMatch({ ...saved, ...changes })).problem).toEqual({
      code: 'unreachable',
    });
  });

  it('is refused under rules that Tactics does not have', () => {
    const saved = { ...saveMatch(match(1)), picks: [] };
    expect(attempt(() => readMatch(saved)).problem).toEqual({
      code: 'bad-field',
      field: 'game.picks',
    });
  });
});
