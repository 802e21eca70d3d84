import { describe, expect, it } from 'vitest';
import { openBox, pileBox } from '../../../src/variants/tactics/layout.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { farSeats, layOut } from '../../../src/view/table/layout.ts';
import { rules } from '../../support/cards.ts';
import { PHONE } from '../../support/table.ts';

const smallPhone = (turned) =>
  layOut({ ...PHONE, width: 320, height: 468, turned, rules: rules({ ...TACTICS, players: 4 }) });

describe('the places in Tactics', () => {
  it('give four on a small phone open cards that a finger can press, face to face too', () => {
    for (const turned of [[], farSeats(4)])
      for (const { open } of smallPhone(turned).seats)
        expect(openBox(open, 0, false).width).toBeGreaterThanOrEqual(44);
  });

  it("have the top card on its player's left", () => {
    const [{ open }] = smallPhone([]).seats;
    expect(openBox(open, 0, false).x).toBe(open.x);
    expect(openBox(open, 2, true).x).toBe(open.x);
  });

  it('put the pile in the middle of the row for a war', () => {
    const [places] = smallPhone([]).seats;
    expect(pileBox(places, true)).toBe(places.pile);
    expect(pileBox(places, false)).toEqual(openBox(places.open, 1, false));
  });
});
