import { describe, expect, it } from 'vitest';
import { countedAt, endingOf } from '../../../src/controller/play/match.ts';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { WAR } from '../../support/cards.ts';
import { ADA, afterTurn, BOTH, GRACE, match, REDO, SKIP, STOP, UNDO } from '../../support/match.ts';

describe('a flip', () => {
  it('decides the turn once both players have flipped, in either order', () => {
    expect(match(1, [GRACE, ADA]).cursor).toEqual(afterTurn(1));
    expect(match(1, [ADA, BOTH]).cursor).toEqual(afterTurn(1));
  });

  it('is needed again for a war', () => {
    expect(match(WAR, [BOTH]).cursor).toMatchObject({ turn: 0, round: 1 });
    expect(match(WAR, [BOTH, BOTH]).cursor).toEqual(afterTurn(1));
  });

  it('does nothing after the end', () => {
    const over = match('K / 5', [BOTH]);
    expect(applyMove(over, BOTH)).toBe(over);
  });
});

describe('in a game’s history', () => {
  const goTo = (turn) => ({ type: 'go-to', turn });

  it.each([
    ['Undo takes back a turn', [BOTH, BOTH, UNDO], 1],
    ['Undo takes back a card that is up', [BOTH, ADA, UNDO], 1],
    ['Undo stops at the deal', [BOTH, UNDO, UNDO], 0],
    ['Redo plays a turn again', [BOTH, BOTH, UNDO, UNDO, REDO], 1],
    ['Redo never reaches a new turn', [BOTH, UNDO, REDO, REDO], 1],
    ['flipping again keeps what Redo can reach', [BOTH, BOTH, UNDO, UNDO, BOTH, REDO], 2],
    ['the timeline never reaches a new turn', [BOTH, BOTH, goTo(0), goTo(9)], 2],
    ['Skip plays to the end', [ADA, SKIP], 30],
    ['Undo goes back to where a skip began', [BOTH, SKIP, UNDO], 1],
    ['Undo is one turn again once the skip is left', [SKIP, goTo(29), REDO, UNDO], 29],
  ])('%s', (_, moves, turn) => {
    expect(match(12345, moves).cursor).toEqual(afterTurn(turn));
  });

  it('Undo takes back a whole war', () => {
    expect(match(WAR, [BOTH, BOTH, UNDO]).cursor).toEqual(afterTurn(0));
  });

  it('a game that has ended still counts after Undo', () => {
    expect(countedAt(match(12345, [BOTH, STOP]))).toBe(1);
    expect(countedAt(match(12345, [SKIP, UNDO]))).toBe(30);
  });
});

describe('Stop here', () => {
  it('gives the game to the larger pile, and nothing more is played', () => {
    const stopped = match(12345, [BOTH, STOP, BOTH, SKIP]);
    expect([endingOf(stopped), stopped.cursor.turn]).toEqual([{ reason: 'stopped', result: 0 }, 1]);
  });

  it('needs one turn, and in mid-turn gives the cards back', () => {
    expect(match(12345, [STOP]).stoppedAt).toBeNull();
    expect(match(12345, [BOTH, ADA, STOP])).toMatchObject({ stoppedAt: 1, cursor: afterTurn(1) });
  });

  it('is taken back by Undo, which keeps the turn', () => {
    expect(match(12345, [BOTH, STOP, UNDO])).toMatchObject({
      stoppedAt: null,
      cursor: afterTurn(1),
    });
  });
});

describe('a stopped game', () => {
  const goTo = (turn) => ({ type: 'go-to', turn });
  const stopped = [BOTH, BOTH, BOTH, UNDO, STOP];

  it.each([
    ['the timeline', [goTo(0), goTo(3)]],
    ['the timeline and Redo', [goTo(1), REDO, REDO]],
  ])('is still stopped after looking back with %s', (_, moves) => {
    expect(match(12345, [...stopped, ...moves])).toEqual(match(12345, stopped));
  });

  it.each([UNDO, BOTH, SKIP, STOP])(
    'stays stopped after $type from an earlier turn, until Play on',
    (move) => {
      const looking = match(1, [BOTH, BOTH, STOP, { type: 'go-to', turn: 1 }, move]);
      expect([looking.stoppedAt, applyMove(looking, { type: 'play-on' }).stoppedAt]).toEqual([
        2,
        null,
      ]);
    },
  );
});
