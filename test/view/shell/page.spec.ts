import { describe, expect, it } from 'vitest';
import { BOTH, match } from '../../support/match.ts';
import { openPage, settled } from '../../support/page.ts';

describe('the frame round the table', () => {
  it('has the same buttons wide and narrow, and none of them twice', () => {
    const { names, press, device } = openPage(match(1, [BOTH]));
    press('Menu');
    const wide = names('button').sort();
    device.isWide.value = false;
    expect(names('footer button')).toEqual(['Undo', 'Flip both', 'Autoplay', 'Menu']);
    expect([names('button').sort(), new Set(wide).size]).toEqual([wide, wide.length]);
  });

  it('has its notices in a dialog while one is open, in a live region that was already there', async () => {
    const { press, all, names, store } = openPage();
    store.sync.error.value = 'full';
    press('Teachers');
    const [region] = all('dialog .toast');
    press('Copy link');
    await settled();
    expect([region.textContent, names('.notices .toast')]).toEqual(['Link copied', ['']]);
    expect([all('dialog .trouble').length, all('.notices .trouble').length]).toEqual([1, 0]);
    press('Close');
    expect([all('dialog .trouble').length, all('.notices .trouble').length]).toEqual([0, 1]);
  });
});
