import { describe, expect, it, vi } from 'vitest';
import { fileWith } from '../../../support/answers.ts';
import { CLASS, progressOf } from '../../../support/class.ts';
import { chooseFile, edited, openPage } from '../../../support/page.ts';
import { fakeBrowser, newTab } from '../../../support/storage.ts';

describe('Progress', () => {
  it('says how to begin, and takes files right there', async () => {
    const page = await progressOf([]);
    expect(page.text('.sheet-body')).toMatch(/No answers yet.*choose Maths/);
    await chooseFile(page, fileWith(CLASS, page.exported()));
    expect([page.text('dialog .success'), page.all('[role=rowheader]').length]).toEqual([
      expect.stringContaining('4 players'),
      4,
    ]);
  });

  it('opens on the class, in the operation that was played last', async () => {
    const { names, choose } = await progressOf(CLASS);
    expect(names('[role=rowheader]')).toEqual(['Zed', 'Mo', 'Abe', 'Émile']);
    expect(names('[aria-label="Most missed"] [role=img]')).toEqual([
      '2 children',
      '1 child',
      '1 child',
    ]);
    choose('Maths game', 'Add');
    expect(names('[role=rowheader]')[0]).toBe('Émile');
  });

  it('waits until the answers have been read', async () => {
    const browser = fakeBrowser();
    await progressOf(CLASS, browser);
    const tab = newTab(browser);
    await tab.store.open();
    const { press, text, all } = openPage('', tab);
    press('Menu', 'Progress');
    expect(text('.sheet-body')).toBe('Reading the answers…');
    await tab.saved();
    expect(all('[role=rowheader]')).toHaveLength(4);
  });

  it("opens one child's page, and no other's", async () => {
    const { names, press, text } = await progressOf(CLASS);
    press('Abe');
    expect(names('.last-games li')).toEqual([
      'Tue, Jan 5 Multiply 2 of 2',
      'Mon, Jan 4 Multiply 1 of 1',
    ]);
    expect(names('.fact-grid td:not(.notAsked) .unseen')).toEqual([
      '2 × 2: Learning',
      '7 × 8: Known',
      '8 × 7: Known',
    ]);
    expect(text()).not.toContain('Zed');
  });

  it('prints a page for each child, in order of name', async () => {
    const page = await progressOf(CLASS);
    page.device.print = vi.fn(() => page.names('.child h2 bdi'));
    page.press('Print all');
    expect(page.device.print).toHaveReturnedWith(['Abe', 'Émile', 'Mo', 'Zed']);
  });

  it('forgets one child for good, and says so until that has been saved', async () => {
    const browser = fakeBrowser();
    const { fails, press, saved, text, names } = await progressOf(CLASS, browser);
    fails.write = 'QuotaExceededError';
    press('Zed', 'Forget', 'Forget');
    await edited({ saved });
    expect([text('[role=alert]'), names('[role=rowheader]')]).toEqual([
      expect.stringMatching(/not saved.*full/),
      ['Mo', 'Abe', 'Émile'],
    ]);
    fails.write = null;
    await saved();
    expect([text('[role=alert]'), (await browser.open()).names()]).toEqual([
      undefined,
      ['Abe', 'Mo', 'Émile'],
    ]);
  });
});
