import { describe, expect, it } from 'vitest';
import { qrCode } from '../../../src/view/widgets/qr.ts';
import { draw } from '../../support/dom.ts';
import { openPage } from '../../support/page.ts';
import { fakeBrowser, newTab } from '../../support/storage.ts';

describe("a lesson's link", () => {
  it('is made first thing in Teachers, with a code on a hosted copy', () => {
    const { press, field, text, all, copied, device } = openPage();
    press('Teachers', 'Choose what to practise');
    field('Doubles').click();
    press('Done');
    expect([text('dialog legend'), all('.qr')]).toEqual(['A link for your class', []]);

    device.address.plain = () => 'https://school.example/';
    press('Done', 'Teachers', 'Copy link', 'Show the code large');
    expect(copied).toEqual(['https://school.example/#facts=doubles']);
    expect(all('.for-projector .qr path')[0].getAttribute('d')).toBe(
      draw(qrCode(copied[0], '')).all('path')[0].getAttribute('d'),
    );
  });

  it('opens on its title, the names and Deal', () => {
    const { text, all, type } = openPage('#facts=times-7');
    const inView = all('form button').filter((each) => !each.closest('details, .seats'));
    expect([text('form h2'), inView.map((each) => each.textContent), all('form > .tiles')]).toEqual(
      ['Multiply · Table of 7', ['Deal'], []],
    );
    expect(text('form > .note')).toBe('Answers are kept only for a player with a name.');
    for (const seat of [1, 2]) type(`Player ${seat} name`, `Kim ${seat}`);
    expect(all('form > .note')).toEqual([]);
  });

  it('stays through New game and a reload, until somebody leaves it', async () => {
    const browser = fakeBrowser();
    const first = openPage('#facts=times-7', await browser.open());
    first.press('Deal', 'New game');
    expect(first.text('form h2')).toBe('Multiply · Table of 7');
    await first.saved();

    const { press, text, field, settings, store, commands } = openPage('', newTab(browser));
    await store.open();
    commands.open('');
    press('New game');
    expect(text('form h2')).toBe('Multiply · Table of 7');
    press('Leave this lesson');
    expect([text('form h2'), field('Classic').checked, settings.value.lesson]).toEqual([
      undefined,
      true,
      null,
    ]);
  });
});
