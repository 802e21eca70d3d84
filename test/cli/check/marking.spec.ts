import { describe, expect, it } from 'vitest';
import { FIXED_PICKUPS } from '../../../src/cli/check/deals.ts';
import { dealLine, mark } from '../../../src/cli/check/marking.ts';
import { CHOICES } from '../../../src/rules/house-rules.ts';
import { rules } from '../../support/cards.ts';
import { play } from '../../support/student.js';

const ended = (output) => ({ output, errors: '', cause: null, status: 0 });
const student = (how) => async (deal) => ended(play(deal, how));

describe('marking', () => {
  it.each(FIXED_PICKUPS.flatMap((pickup) => CHOICES['face-down'].map((count) => [pickup, count])))(
    'passes a right program that picks up %s, with %i face down, and names its order',
    async (pickup, faceDown) => {
      const result = await mark(
        student({ pickup, faceDown }),
        rules({ 'face-down': faceDown }),
        FIXED_PICKUPS,
      );
      expect(result).toMatchObject({ pickup, failure: null, passed: result.deals });
    },
  );

  it('holds a program to the order that was asked for', async () => {
    const { failure } = await mark(student({ pickup: 'loser-first' }), rules(), ['winner-first']);
    expect(failure).toMatchObject({ turn: 1, expected: '3 2 /', got: '2 3 / ' });
  });

  // Each has the most cards that its simplest deal may hold.
  describe.each([
    ['ace is low', 2],
    ['compares text', 2],
    ['queen beats king', 2],
    ['courts are all ten', 2],
    ['skips the start', 2],
    ['prints the end twice', 2],
    ['draws from the bottom', 5],
    ['puts won cards on top', 5],
    ['has no wars', 12],
    ['lays one too few', 12],
    ['compares a face-down card', 12],
    ['loses face-down cards', 12],
    ['needs five cards', 11],
    ['short pile loses', 8],
    ['checks only player 1', 8],
    ['lays all that each has', 8],
    ['fights one war only', 20],
    ['drops the first war', 20],
    ['lays one in a second short war', 20],
    ['never clears the war', 52],
    ['stops at turn 100', 52],
  ])('a program that %s', (mistake, cards) => {
    it.each(FIXED_PICKUPS)('fails on a small deal, picking up %s', async (pickup) => {
      const { failure } = await mark(student({ mistake, pickup }), rules(), FIXED_PICKUPS);
      expect(failure.game.pilesAfter(0).flat().length).toBeLessThanOrEqual(cards);
    });
  });

  it('fails a program that keeps to no one order', async () => {
    const { failure } = await mark(
      student({ mistake: 'picks a war up otherwise' }),
      rules(),
      FIXED_PICKUPS,
    );
    expect(failure.turn).toBe(1);
  });

  it('never fails a program for a tie with an empty pile, even if it hangs there', async () => {
    const run = async (deal) => ({
      ...ended(play(deal)),
      cause: /^7 (2 )?\/ 7( 2)?$/m.test(deal) ? 'timeout' : null,
    });
    const { failure, open } = await mark(run, rules(), FIXED_PICKUPS);
    expect([failure, open.map(({ game }) => dealLine(game))]).toEqual([null, ['7 / 7 2']]);
  });

  it.each(['timeout', 'endless-output'])('tries no more deals after a %s', async (cause) => {
    let runs = 0;
    const run = async (deal) => ({ ...ended(play(deal)), cause: ++runs > 2 ? cause : null });
    const result = await mark(run, rules(), FIXED_PICKUPS);
    expect([runs, result.passed, result.failure.cause]).toEqual([3, 2, cause]);
  });
});
