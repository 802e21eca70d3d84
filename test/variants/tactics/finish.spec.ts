import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { saveMatch } from '../../../src/storage/saved-game.ts';
import { uncatchable } from '../../../src/variants/tactics/finish.ts';
import { picking, SKIP, UNDO } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { duel, movesToEnd } from '../../support/rivals.ts';
import { readMatch } from '../../support/variants.ts';

const DEAL = 'A K Q 5 / 2 3 6 4';
const turns = (count) => Array(2 * count).fill(0);

describe('a game that is decided', () => {
  it('is one where somebody has won more than half, and not just half', () => {
    expect([2, 3, 4].map((count) => uncatchable(picking(DEAL, turns(count))))).toEqual([
      null,
      0,
      null,
    ]);
  });

  it('says so, and only then offers Finish', () => {
    const [open, decided] = [2, 3].map((count) => openPage(picking(DEAL, turns(count))));
    expect(open.names('footer button:not([inert])')).not.toContain('Finish');
    expect(decided.text('[role=status]')).toContain(
      'Ada has won over half of the cards, and cannot be caught.',
    );
    decided.press('Finish');
    expect(decided.text('.end h2')).toBe('Ada wins');
  });

  it('is played out as Clever would, can be saved, and is taken back by one Undo', () => {
    let match = duel(25);
    for (const move of movesToEnd(match))
      if (uncatchable(match) === null) match = applyMove(match, move);
    const finished = readMatch(saveMatch(applyMove(match, SKIP)));
    const played = movesToEnd(match, 'clever', 'clever').reduce(applyMove, match);
    expect(played.cursor.turn).toBeGreaterThan(match.cursor.turn + 1);
    expect([finished.game.picks, finished.cursor]).toEqual([played.game.picks, played.cursor]);
    expect(applyMove(finished, UNDO).cursor).toEqual(match.cursor);
  });
});
