import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyMove } from '../../src/controller/play/moves.ts';
import { parseLink } from '../../src/controller/setup/link.ts';
import { attempt } from '../../src/formats/input-error.ts';
import { check } from '../../src/storage/checks.ts';
import { GAME } from '../../src/storage/current.ts';
import { loadMatch, saveMatch } from '../../src/storage/saved-game.ts';
import { anySetup, forAll } from '../support/arbitraries.ts';
import { inputErrorOf } from '../support/errors.ts';
import {
  ADA,
  adding,
  ALL,
  answer,
  COMPUTER,
  GRACE,
  match,
  person,
  pick,
  picking,
  REDO,
  scene,
  SKIP,
  STOP,
  UNDO,
} from '../support/match.ts';

const at = (turn, round = 0) => ({
  turn,
  round,
  flipped: [false, false],
  answered: [false, false],
});

describe('a saved game', () => {
  it('comes back to the same table, whatever was played', () => {
    const anyMoves = fc.array(
      fc.constantFrom(ADA, GRACE, ALL, ALL, UNDO, REDO, STOP, { type: 'go-to', turn: 1 }),
    );
    forAll([anySetup, anyMoves], (setup, moves) => {
      const played = match(1, moves, {}, setup);
      const loaded = loadMatch(check(GAME, JSON.parse(JSON.stringify(saveMatch(played)))));
      expect(loaded).toEqual(played);
      expect(scene(loaded)).toEqual(scene(played));
    });
  });

  it('keeps who has answered, and what was missed', () => {
    const asked = adding('7 6 / 9 2', [ALL, answer(0, 1), answer(0, 13)]);
    expect(loadMatch(check(GAME, saveMatch(asked)))).toEqual(asked);
  });

  it('reuses a known game only if it is the same one', () => {
    const played = match(7);
    expect(loadMatch(saveMatch(played), played.game).game).toBe(played.game);
    expect(loadMatch(saveMatch(match(8)), played.game).game).not.toBe(played.game);
  });

  it.each([
    [{ dealNumber: 2 }, 'not those of its deal number'],
    [{ origin: 'piles', piles: ['AS', 'AS'] }, 'appears twice'],
    [{ cursor: at(1) }, 'never reaches'],
    [{ cursor: at(0, 1) }, 'never reaches'],
    [{ furthest: 31 }, 'never reaches'],
    [{ cursor: at(30), furthest: 30, skippedFrom: 31 }, 'never reaches'],
    [{ stoppedAt: 1 }, 'never reaches'],
  ])('is refused with %j', (changes, cause) => {
    expect(inputErrorOf(() => loadMatch({ ...saveMatch(match(12345)), ...changes }))).toContain(
      cause,
    );
  });

  it('that is accepted can be saved and loaded again after any move', () => {
    const turn = fc.constantFrom(0, 1, 5, 29, 30, 31);
    const place = fc.record({
      cursor: fc.tuple(turn, fc.constantFrom(0, 0, 1)).map((place) => at(...place)),
      furthest: turn,
      skippedFrom: fc.option(turn),
      stoppedAt: fc.option(turn, { freq: 2 }),
    });
    const load = (saved) => loadMatch(check(GAME, saved));
    let accepted = 0;
    forAll(
      [place],
      (place) => {
        const { ok, value } = attempt(() => load({ ...saveMatch(match(12345)), ...place }));
        if (!ok) return;
        accepted++;
        for (const move of [ADA, ALL, UNDO, REDO, STOP, SKIP])
          load(saveMatch(applyMove(value, move)));
      },
      1000,
    );
    expect(accepted).toBeGreaterThan(30);
  });

  it('of facts holds its own piles, which have to be facts of its set', () => {
    const played = match(
      7,
      [ALL, answer(0, 99)],
      {},
      { ...parseLink('#deal=7&facts=add-integers').value },
    );
    const saved = check(GAME, { ...saveMatch(played), dealNumber: 8 });
    expect(scene(loadMatch(saved))).toEqual(scene(played));
    const wrong = saved.piles.map((pile) => pile.replace(/^\S+/, '11'));
    expect(inputErrorOf(() => loadMatch({ ...saved, piles: wrong }))).toContain('game.piles');
  });
});

describe('a saved game of Tactics', () => {
  it('comes back with its picks and its levels, whatever was played', () => {
    const others = [ALL, ADA, UNDO, { type: 'redo' }, { type: 'stop' }, { type: 'go-to', turn: 1 }];
    const anyMove = fc.oneof(
      { arbitrary: fc.nat(2).map(pick), weight: 3 },
      fc.constantFrom(...others),
    );
    const table = [person('Ada'), { ...COMPUTER, level: 'sharp' }, person('Cy')];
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
        const loaded = loadMatch(check(GAME, JSON.parse(JSON.stringify(saveMatch(played)))));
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
    expect(attempt(() => loadMatch({ ...saved, ...changes })).problem).toEqual({
      code: 'unreachable',
    });
  });

  it('is refused under rules that Tactics does not have', () => {
    const saved = { ...saveMatch(match(1)), picks: [] };
    expect(attempt(() => loadMatch(saved)).problem).toEqual({
      code: 'bad-field',
      field: 'game.picks',
    });
  });
});
