// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { Cell } from '../../src/controller/cell.ts';
import { actionButton, panelAction } from '../../src/view/actions.ts';
import { draw } from '../support/dom.ts';

describe("a panel's action", () => {
  it('opens and closes it, and says which it is', () => {
    const [page, sheet] = [{ panel: new Cell(null) }, { title: 'Notes' }];
    const press = () => {
      const button = draw(actionButton(panelAction(page, sheet))).button('Notes');
      button.click();
      return [button.getAttribute('aria-pressed'), page.panel.value];
    };
    expect([press(), press()]).toEqual([
      ['false', sheet],
      ['true', null],
    ]);
  });
});
