import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { actionButton, panelAction } from '../../../src/view/shell/actions.ts';
import { draw } from '../../support/dom.ts';

describe("a panel's action", () => {
  it('opens and closes it, and says which it is', () => {
    const [navigation, sheet] = [{ panel: signal(null) }, { title: () => 'Notes' }];
    const press = () => {
      const button = draw(actionButton(panelAction(navigation, sheet))).button('Notes');
      button.click();
      return [button.getAttribute('aria-pressed'), navigation.panel.value];
    };
    expect([press(), press()]).toEqual([
      ['false', sheet],
      ['true', null],
    ]);
  });
});
