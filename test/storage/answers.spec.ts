import { describe, expect, it } from 'vitest';
import { PAGE_SIZE } from '../../src/storage/database.ts';
import { keepAnswers } from '../../src/variants/maths/keep-answers.ts';
import maths from '../released/database-2-maths.json';
import { device } from '../support/devices.ts';
import { answer, BOTH } from '../support/match.ts';
import { fakeBrowser, newTab, restoredFrom } from '../support/storage.ts';

const kept = (tab, name) =>
  tab.answersOf(name).map(({ x, y, given, right }) => `${x}+${y}=${given} ${right}`);
const ADDING = '#p1=7,6,2,2&p2=9,2,3,3&score=sum&ask=score';

describe("a child's stored answers", () => {
  it('travel in the export file, and an older copy or the same one again changes nothing', async () => {
    const [here, there] = [await device(), await device()];
    here.deal(['Ada', 'Grace'], ADDING);
    here.round([0]);
    const older = here.exported();
    here.round();
    for (const text of [here.exported(), here.exported(), older]) await there.import([text]);
    expect(kept(there, 'Ada')).toEqual(['7+6=14 false', '2+2=4 true']);
  });

  it('are all kept when one game is continued on two devices', async () => {
    const [first, teacher] = [await device(), await device()];
    first.deal(['Ada', 'Grace'], ADDING);
    first.round();
    const second = await restoredFrom(first.exported());
    keepAnswers(second, {});
    first.round();
    second.send(BOTH, answer(0, 5));
    await teacher.import([first.exported(), second.exported()]);
    expect(kept(teacher, 'Ada')).toEqual(['7+6=13 true', '2+2=4 true', '2+2=5 false']);
  });

  it('are not written away by a tab that is behind', async () => {
    const browser = fakeBrowser();
    const [ahead, behind] = [await device(browser), await device(browser)];
    ahead.deal(['Ada', 'Grace'], ADDING);
    ahead.send(BOTH);
    await ahead.saved();
    await behind.saved();
    browser.tabs[1].deaf = true;
    ahead.round();
    ahead.round();
    await ahead.saved();
    behind.send(answer(0, 12));
    await behind.saved();
    expect(kept(await browser.open(), 'Ada')).toEqual([
      '7+6=13 true',
      '2+2=4 true',
      '7+6=12 false',
    ]);
  });

  it('are not lost when the connection is made anew in mid-game', async () => {
    const tab = await device();
    tab.deal(['Ada', 'Grace'], ADDING);
    tab.round();
    await tab.saved();
    const { read } = tab.database;
    // The next answer comes after the rest has been read again, and before the answers have.
    tab.database.read = async (wanted) => {
      if (wanted.answersAfter === '' && tab.controller.match.cursor.turn === 1) tab.round();
      return read(wanted);
    };
    await tab.store.sync.reread('all');
    expect(kept(await tab.browser.open(), 'Ada')).toEqual(['7+6=13 true', '2+2=4 true']);
  });

  it('keep their order when the clock is put back, even across a reload', async () => {
    const browser = fakeBrowser();
    browser.morning = 1e12;
    const before = await device(browser);
    for (let game = 0; game < 2; game++) {
      before.deal(['Ada', 'Bo'], ADDING);
      before.round();
    }
    await before.saved();
    browser.morning -= 1e11;
    const after = await device(browser);
    after.deal(['Ada', 'Bo'], ADDING);
    after.round([0]);
    expect(after.answersOf('Ada').map(({ right }) => right)).toEqual([true, true, false]);
    expect(after.answersOf('Ada')[2].time).toBeLessThan(1e12);
  });

  it("are taken from version 2's game in hand, which did not keep what a wrong one was", async () => {
    const browser = fakeBrowser();
    await browser.withVersion2(maths);
    expect(kept(await browser.open(), 'Ada').sort()).toEqual([
      '2+5=7 true',
      '6+5=11 true',
      '8+8=null false',
    ]);
  });

  it('are read after the rest, a page at a time, and an edit waits for them all', async () => {
    const first = await device();
    first.deal(['Ada', 'Grace']);
    const { id } = first.named('Ada');
    const given = { at: '0.0.0', operation: 'sum', x: 1, y: 1, given: 2, right: true };
    for (let game = 0; game <= 2 * PAGE_SIZE; game++)
      first.store.answers.add(`g${game}`, 0, id, given);
    await first.saved();
    const tab = newTab(first.browser);
    await tab.store.open();
    expect([tab.names(), kept(tab, 'Ada')]).toEqual([['Ada', 'Grace'], []]);
    await tab.store.edit(() => expect(kept(tab, 'Ada')).toHaveLength(2 * PAGE_SIZE + 1));
  });
});
