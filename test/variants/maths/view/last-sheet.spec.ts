import { describe, expect, it } from 'vitest';
import { practised } from '../../../support/match.ts';
import { openPage } from '../../../support/page.ts';

describe('the last record sheet', () => {
  it('is printed from the end', () => {
    const { press, device, text } = openPage(practised());
    const printed = [];
    device.print = () => printed.push(text('.for-paper .missed'));
    press('Print');
    expect(printed).toEqual(['7 + 6 = 13']);
  });

  it('is in the Menu after Rematch', () => {
    const { press, text, controller } = openPage(practised());
    press('Rematch', 'Menu', 'Record sheet');
    expect([controller.match.cursor.turn, text('.for-paper .missed')]).toEqual([0, '7 + 6 = 13']);
  });
});
