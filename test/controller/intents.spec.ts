import { describe, expect, it } from 'vitest';
import { afterTurn } from '../../src/controller/cursor.ts';
import { applyMove } from '../../src/controller/intents.ts';
import { WAR } from '../support/cards.ts';
import { ADA, BOTH, GRACE, match } from '../support/match.ts';

describe('a flip', () => {
  it('decides the turn once both have flipped', () => {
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
