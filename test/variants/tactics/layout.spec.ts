import { describe, expect, it } from 'vitest';
import { OPEN_BEHIND, OPEN_BESIDE, openBox } from '../../../src/variants/tactics/layout.ts';
import { withOpenCards } from '../../../src/variants/tactics/open-cards.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { farSeats, layOut } from '../../../src/view/table/layout.ts';
import { rules } from '../../support/cards.ts';
import { picking, scene } from '../../support/match.ts';
import { PHONE } from '../../support/table.ts';
import { MATCHED } from '../../support/tactics.ts';

const smallPhone = (turned) =>
  layOut({
    ...PHONE,
    width: 320,
    height: 468,
    turned,
    arrangements: [OPEN_BEHIND, OPEN_BESIDE],
    rules: rules({ ...TACTICS, players: 4 }),
  });

describe('the places in Tactics', () => {
  it('give four on a small phone open cards that a finger can press, face to face too', () => {
    for (const turned of [[], farSeats(4)])
      for (const { extra: open } of smallPhone(turned).seats)
        expect(openBox(open, 0, false).width).toBeGreaterThanOrEqual(44);
  });

  it("have the top card on its player's left", () => {
    const [{ extra: open }] = smallPhone([]).seats;
    expect(openBox(open, 0, false).x).toBe(open.x);
    expect(openBox(open, 2, true).x).toBe(open.x);
  });

  it('put the pile in the middle of the row for a war', () => {
    const [places] = smallPhone([]).seats;
    const pileAt = (picks) => {
      const match = picking(MATCHED, picks);
      return withOpenCards({ seat: 0, side: scene(match).sides[0], places }, match).pileAt;
    };
    expect([pileAt([0]), pileAt([0, 1])]).toEqual([undefined, openBox(places.extra, 1, false)]);
  });
});
