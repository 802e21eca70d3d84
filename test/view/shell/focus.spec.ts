import { describe, expect, it } from 'vitest';
import { LAST_VERDICT } from '../../../src/controller/playback/frames.ts';
import { focusDefault } from '../../../src/view/shell/focus.ts';
import { BOTH, match, SKIP } from '../../support/match.ts';
import { openPage, settled } from '../../support/page.ts';

describe('the focus', () => {
  it('goes from the form to Flip both to the winner', async () => {
    const { press, pass, button } = openPage('#p1=K&p2=5');
    press('Deal');
    await settled();
    expect(document.activeElement).toBe(button('Flip both'));
    press('Flip both');
    pass(LAST_VERDICT);
    await settled();
    expect(document.activeElement.textContent.trim()).toBe('Player 1 wins');
  });

  it('leaves no caret behind from the form', async () => {
    const { press, all } = openPage();
    await settled();
    getSelection().collapse(all('.seats')[0]);
    press('Deal');
    await settled();
    expect(getSelection().type).toBe('None');
  });

  it('leaves selected text selected', async () => {
    const { root, all } = openPage(match(12345));
    await settled();
    getSelection().selectAllChildren(all('h1')[0]);
    focusDefault(root);
    expect(getSelection().isCollapsed).toBe(false);
  });

  it('leaves the caret alone while its home is a field', async () => {
    const { root, all } = openPage();
    await settled();
    getSelection().collapse(all('.seats')[0]);
    focusDefault(root);
    expect([document.activeElement.localName, getSelection().type]).toEqual(['input', 'Caret']);
  });

  it('finds a home when the heading goes, and stays on a button that is looking back', async () => {
    const { press, button } = openPage(match(12345, [BOTH, SKIP]));
    await settled();
    press('Undo');
    await settled();
    expect(document.activeElement).toBe(button('Flip both'));
    button('Redo').focus();
    press('Redo');
    await settled();
    expect(document.activeElement).toBe(button('Redo'));
  });

  it('stays on Step as that deals', async () => {
    const { press, button } = openPage();
    press('How it works');
    await settled();
    button('Step').focus();
    press('Step');
    await settled();
    expect(document.activeElement).toBe(button('Step'));
  });

  it("goes from Autoplay's speed to Flip both when a war is left to the players", async () => {
    const { press, button, change, pass, text } = openPage(match('K 7 2 3 4 K 9 / 2 7 5 6 8 Q 3'));
    change({ pauseForWars: true });
    press('Autoplay');
    await settled();
    button('Speed').focus();
    pass(1500);
    await settled();
    expect(text('.pace')).toBe('Autoplay is waiting');
    expect(document.activeElement).toBe(button('Flip both'));
  });
});
