import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyMove } from '../../src/controller/play/moves.ts';
import { attempt } from '../../src/formats/input-error.ts';
import { check } from '../../src/storage/checks.ts';
import { GAME } from '../../src/storage/current.ts';
import { saveMatch } from '../../src/storage/saved-game.ts';
import { anySetup, forAll } from '../support/arbitraries.ts';
import { inputErrorOf } from '../support/errors.ts';
import {
  ADA,
  ALL,
  GRACE,
  match,
  picking,
  REDO,
  scene,
  SKIP,
  STOP,
  UNDO,
} from '../support/match.ts';
import { readMatch } from '../support/variants.ts';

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
      const loaded = readMatch(check(GAME, JSON.parse(JSON.stringify(saveMatch(played)))));
      expect(loaded).toEqual(played);
      expect(scene(loaded)).toEqual(scene(played));
    });
  });

  it("is refused if it holds another variant's fields", () => {
    const saved = { ...saveMatch(picking(7, [0])), way: 'classic' };
    expect(inputErrorOf(() => readMatch(saved))).toBe('Its "game.picks" is missing or wrong.');
  });

  it('reuses a known game only if it is the same one', () => {
    const played = match(7);
    expect(readMatch(saveMatch(played), played.game).game).toBe(played.game);
    expect(readMatch(saveMatch(match(8)), played.game).game).not.toBe(played.game);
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
    expect(inputErrorOf(() => readMatch({ ...saveMatch(match(12345)), ...changes }))).toContain(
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
    const load = (saved) => readMatch(check(GAME, saved));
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
});
