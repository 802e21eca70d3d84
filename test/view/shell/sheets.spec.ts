import { signal } from '@preact/signals-core';
import { describe, expect, it, vi } from 'vitest';
import { confirm, sheet } from '../../../src/view/shell/sheets.ts';
import { draw } from '../../support/dom.ts';

describe('a confirmation', () => {
  it.each([
    ['Cancel', 0],
    ['Close Sure?', 0],
    ['Yes', 1],
  ])('closes after %s, and has run %d times', (name, times) => {
    const [dialog, run] = [signal(null), vi.fn()];
    confirm({ dialog }, { title: 'Sure?', text: '', yes: 'Yes', run });
    draw(sheet(dialog.value, () => (dialog.value = null)))
      .button(name)
      .click();
    expect([dialog.value, run.mock.calls.length]).toEqual([null, times]);
  });
});
