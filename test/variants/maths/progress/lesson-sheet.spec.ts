import { describe, expect, it } from 'vitest';
import { writeSet } from '../../../../src/variants/maths/set-names.ts';
import { CLASS, progressOf } from '../../../support/class.ts';

describe('Practise these', () => {
  it("makes a link of the class's most missed facts, with a code and no name", async () => {
    const { press, copied, all, text } = await progressOf(CLASS);
    press('Practise these', 'Copy link');
    expect(copied).toEqual(['https://school.example/war/#facts=8x7,6x9,4x8,7x7,9x7,8x6']);
    expect([text('dialog code'), all('dialog .qr').length]).toEqual(['8x7,6x9,4x8,7x7,9x7,8x6', 1]);
  });

  it("makes one of a child's own, which can be played at once", async () => {
    const { press, controller, all } = await progressOf(CLASS);
    press('Mo', 'Practise these', 'Play it here');
    expect(all('.cover')).toEqual([]);
    press('Deal');
    expect(writeSet(controller.match.game.rules.facts.set)).toBe('8x7,7x7,9x7,8x6,8x8,6x7');
  });

  it('is not offered with nothing to practise, and has no QR code on a copy that is not hosted', async () => {
    const { press, button, device, all } = await progressOf(CLASS);
    device.address.plain = () => 'file:///war/index.html';
    press('Abe');
    expect(button('Practise these')).toBeUndefined();
    press('Close Abe', 'Practise these');
    expect([all('.qr').length, all('dialog code').length]).toEqual([0, 1]);
  });
});
