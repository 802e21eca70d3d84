import { describe, expect, it, vi } from 'vitest';
import { digitOnKey, keypad } from '../../../../src/variants/maths/view/keypad.ts';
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

it.each([
  ['(', 'Digit5', false, '5'],
  ['-', 'Digit6', false, '6'],
  ['-', 'Digit6', true, undefined],
  ['5', 'Digit5', false, undefined],
  ['a', 'KeyQ', false, undefined],
])('the key %s at %s, with a minus allowed: %s, stands for %s', (key, code, allowsMinus, digit) => {
  expect(digitOnKey({ key, code }, allowsMinus)).toBe(digit);
});
