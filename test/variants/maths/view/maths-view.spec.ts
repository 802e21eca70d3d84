import { describe, expect, it } from 'vitest';
import { practised } from '../../../support/match.ts';
import { openPage } from '../../../support/page.ts';

describe('the screens of Maths', () => {
  it('explain number cards in place of a deck', () => {
    const { press, text } = openPage('#facts=add-10');
    press('Menu', 'How to play');
    expect(text('dialog')).toContain('number cards for 11 goes');
    expect(text('dialog')).not.toContain('Aces');
  });

  it('end with how many were right first time, and Print', () => {
    const { text, button } = openPage(practised());
    expect(text('.end .figures')).toContain('Right first time 3 of 4');
    expect(button('Print')).toBeDefined();
  });
});
