import { describe, expect, it } from 'vitest';
import { DOUBLE_WAR, WAR } from '../../support/cards.ts';
import { ADA, afterTurn, BOTH, match } from '../../support/match.ts';
import { openSession } from '../../support/session.ts';

/** `tap(time, …targets)` lets the clock run to that time, and then taps each. */
function table(game, { still = false, by = 'finger' } = {}) {
  const session = openSession(game);
  const { controller, playback } = session;
  session.prefersReducedMotion.value = still;
  let now = 0;
  function tap(at, ...targets) {
    session.pass(at - now);
    now = at;
    for (const target of targets) {
      if (target === 'all') controller.flipAll({ by, at });
      else controller.press(target, { by, at });
    }
    return playback.frame.value.kind;
  }
  return { ...session, tap };
}

describe("a finger's double tap", () => {
  it.each([[[0, 1]], [['all']]])('of %j is one tap, whatever came between', (targets) => {
    const { tap, cursor } = table(match(12345));
    for (const at of [0, 200, 349]) tap(at, ...targets);
    expect(cursor()).toEqual(afterTurn(1));
    tap(350, ...targets);
    expect(cursor()).toEqual(afterTurn(2));
  });
});

describe('a double click', () => {
  it('of a pile is one click', () => {
    const { tap, cursor } = table(match(12345, [ADA]), { by: 'mouse' });
    for (const at of [0, 349]) tap(at, 1);
    expect(cursor()).toEqual(afterTurn(1));
    tap(350, 1);
    expect(cursor().flipped).toEqual([false, true]);
  });

  it.each([
    ['Undo', ({ controller }) => controller.send({ type: 'undo' })],
    ['a key', ({ controller }) => controller.press(1)],
  ])('is two, with %s between them', (_, interrupt) => {
    const session = table(match(12345), { by: 'mouse' });
    session.tap(0, 0);
    interrupt(session);
    session.tap(100, 0);
    expect(session.cursor().flipped).toEqual([true, false]);
  });
});

describe('a finger in a war', () => {
  it('lays its own cards while the other player’s are landing', () => {
    const { tap, cursor } = table(match(WAR, [BOTH]));
    tap(0, 0);
    expect([tap(100, 1), cursor()]).toEqual(['down', afterTurn(1)]);
  });

  it('only hurries the animation, and then does nothing for 600 ms', () => {
    const { tap, cursor } = table(match(WAR, [BOTH]));
    expect([0, 400, 999].map((at) => tap(at, 'all'))).toEqual(['down', 'reveal', 'reveal']);
    expect(cursor()).toEqual(afterTurn(1));
    expect(tap(1000, 'all')).toBe('flip');
  });

  it.each([
    [false, 1500],
    [true, 0],
  ])('waits from the verdict, when stillness is %s', (still, verdict) => {
    const { tap, cursor } = table(match(WAR, [BOTH]), { still });
    tap(0, 0, 1);
    tap(verdict + 599, 0, 1);
    expect(cursor()).toEqual(afterTurn(1));
    tap(verdict + 600, 0, 1);
    expect(cursor()).toEqual(afterTurn(2));
  });

  it('sees the call to a war, and can answer it once it has been read', () => {
    const { tap } = table(match(WAR));
    tap(0, 0);
    tap(300, 1);
    expect([tap(400, 0), tap(1000, 0)]).toEqual(['war', 'down']);
  });

  it('sees a second tie', () => {
    const { tap } = table(match(DOUBLE_WAR, [BOTH]));
    expect([0, 400, 800, 1200].map((at) => tap(at, 'all')).join(' ')).toBe('down war war down');
  });

  it('is forgiven more than the mouse, whose every click counts', () => {
    const { tap, cursor } = table(match(WAR, [BOTH]), { by: 'mouse' });
    for (const at of [0, 100]) tap(at, 'all');
    expect(cursor()).toEqual(afterTurn(2));
  });
});

describe('a finger in the last turn', () => {
  it('cannot cut the verdict short, nor put the end off', () => {
    const { tap } = table(match('K / 2'));
    tap(0, 0, 1);
    const cues = [100, 500, 900, 1399, 1400].map((at) => tap(at, 'all'));
    expect(cues.join(' ')).toBe('take take take take end');
  });

  it('finds the end new for a second and a half', () => {
    const { tap, controller } = table(match('K / 2'));
    tap(0, 'all');
    const isNew = (at) => (tap(at), controller.tapFilter.isEndNew.value);
    expect([1584, 1585, 3084, 3085].map(isNew)).toEqual([false, true, true, false]);
  });
});

describe('steady tapping', () => {
  it('leaves "War!" on show for 600 ms', () => {
    const { tap } = table(match(WAR));
    expect([0, 400, 800].map((at) => tap(at, 'all'))).toEqual(['flip', 'war', 'war']);
    expect(tap(1200, 'all')).toBe('down');
  });
});
