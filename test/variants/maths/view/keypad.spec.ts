import { describe, expect, it, vi } from 'vitest';
import { keypad } from '../../../../src/variants/maths/view/keypad.ts';
import { draw } from '../../../support/dom.ts';

describe('the keypad', () => {
  it.each([
    ['1', '0', '10'],
    ['100', '5', '100'],
    ['−10', '0', '−100'],
    ['7', 'Minus', '−7'],
    ['−7', 'Minus', '7'],
    ['13', 'Delete', '1'],
  ])('with %s typed makes of %s %s', (typed, key, expected) => {
    const type = vi.fn();
    draw(keypad({ typed, hasMinus: true, type }))
      .button(key)
      .click();
    expect(type).toHaveBeenCalledWith(expected);
  });
});
