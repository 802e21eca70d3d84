import { describe, expect, it } from 'vitest';
import { endingOf, isUnderWay } from '../../../src/controller/play/match.ts';
import { ADA, BOTH, match, SKIP, UNDO } from '../../support/match.ts';

describe('a match', () => {
  it('is under way from the first card to the last', () => {
    const stages = [null, match(7), match(7, [ADA]), match(7, [SKIP]), match(7, [SKIP, UNDO])];
    expect(stages.map(isUnderWay)).toEqual([false, false, true, false, false]);
  });

  it('ends only when its last turn is played', () => {
    expect(endingOf(match('K / 5'))).toBeNull();
    expect(endingOf(match('K / 5', [BOTH])).result).toBe(0);
  });
});
