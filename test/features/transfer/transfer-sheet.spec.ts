import { describe, expect, it } from 'vitest';
import { MAX_BACKUP_BYTES } from '../../../src/storage/parse-backup.ts';
import { device } from '../../support/devices.ts';
import { BOTH, match, person, scene, SKIP } from '../../support/match.ts';
import { chooseFile, edited, openPage } from '../../support/page.ts';
import { fakeBrowser, newTab } from '../../support/storage.ts';

async function opened(at = '') {
  const page = openPage(at, await fakeBrowser().open());
  page.press('Menu', 'Export or import');
  return page;
}

describe('export', () => {
  it('names its file by the day and the device', async () => {
    const one = await opened();
    one.press('Export', 'Export');
    const other = await opened();
    other.press('Export');
    const [first, again] = one.downloads;
    expect(first).toMatchObject({
      name: expect.stringMatching(/^war-\d{4}-\d\d-\d\d-\w+\.json$/),
      type: 'application/json',
    });
    expect([again.name === first.name, other.downloads[0].name === first.name]).toEqual([
      true,
      false,
    ]);
  });

  it('waits for the answers, just after the page has loaded', async () => {
    const before = await device();
    before.practise('Ada', 'Bo');
    await before.saved();
    const tab = newTab(before.browser);
    await tab.store.open();
    const page = openPage('', tab);
    page.press('Menu', 'Export or import', 'Export');
    await edited(page);
    expect(JSON.parse(page.downloads[0].text).answers).toHaveLength(2);
  });

  it('says so if the stored data could not be read', async () => {
    const page = openPage('', await fakeBrowser().open({ read: 'UnknownError' }));
    page.press('Menu', 'Export or import', 'Export');
    await edited(page);
    expect(page.text('.sheet-body [role=alert]')).toMatch(/may lack.*blocked/);
  });
});

describe('import', () => {
  it("takes a single file's game and settings only when asked, and asks again before a game is lost", async () => {
    const first = await opened(match(12345, [SKIP]));
    first.change({ sound: false });
    const second = await opened(match(1, [BOTH], {}, { players: ['Cy', 'Di'].map(person) }));
    await chooseFile(second, first.exported());
    expect(second.text('.success')).toBe('Imported. New here: 2 players, 0 results and 0 answers.');
    second.press('Use its game and settings');
    expect([second.settings.value.sound, second.controller.match.cursor.turn]).toEqual([true, 1]);
    second.press('Use its game and settings');
    expect([second.settings.value.sound, scene(second.controller.match)]).toEqual([
      false,
      scene(first.controller.match),
    ]);
  });

  it('names each bad file and its cause, and takes the good ones', async () => {
    const [tablet, page] = [await device(), await opened()];
    tablet.play('Ada', 'Bo');
    await chooseFile(page, 'hello', tablet.exported(), tablet.exported().slice(0, 99));
    expect(page.text('.sheet-body [role=alert]')).toMatch(
      /^file-1.json .*not a War export file. file-3.json .*cut short.$/,
    );
    expect([page.results().length, page.button('Use its game')]).toEqual([1, undefined]);
  });

  it('refuses a file over the limit without reading it', async () => {
    const page = await opened();
    const input = page.all('input[type=file]')[0];
    Object.defineProperty(input, 'files', {
      value: [{ name: 'film.mov', size: MAX_BACKUP_BYTES + 1 }],
    });
    input.dispatchEvent(new Event('change'));
    expect(page.text('.sheet-body [role=alert]')).toMatch(/film.mov.*over 512 MB/);
  });

  it('offers to restore what it left out', async () => {
    const page = await opened(match(12345));
    page.send(SKIP);
    const file = page.exported();
    await page.store.edit(() => page.store.forget(page.named('Ada')));
    await chooseFile(page, file);
    expect(page.text('dialog')).toContain('forgotten or cleared here: 1 player and 0 results');
    page.press('Restore them');
    await edited(page);
    expect([page.named('Ada').name, page.button('Restore them')]).toEqual(['Ada', undefined]);
  });

  it('says so if nothing could be saved', async () => {
    const [tablet, page] = [await device(), await opened()];
    tablet.play('Ada', 'Bo');
    page.fails.write = 'QuotaExceededError';
    await chooseFile(page, tablet.exported());
    expect(page.text('.trouble [role=alert]')).toMatch(/not saved.*full/);
  });
});
