import { describe, expect, it } from 'vitest';
import { flipOnTimer } from '../../../src/controller/play/timer.ts';
import { paced } from '../../support/fakes.ts';
import { match } from '../../support/match.ts';

describe('flipping by itself', () => {
  it('rests while nobody is looking', () => {
    const parts = paced(match(12345));
    flipOnTimer(parts, () => 10);
    parts.pass(25);
    parts.ready.value = false;
    parts.pass(1000);
    expect(parts.controller.match.cursor.turn).toBe(2);
    parts.ready.value = true;
    parts.pass(10);
    expect(parts.controller.match.cursor.turn).toBe(3);
  });
});
