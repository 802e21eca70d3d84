import { describe, expect, it } from 'vitest';
import { writeBackup } from '../../src/storage/backup.ts';
import maths from '../released/database-2-maths.json';
import { adding, answer, BOTH, COMPUTER, person, UNDO } from '../support/match.ts';
import { fakeBrowser, newTab } from '../support/storage.ts';
import { readBackup } from '../support/variants.ts';

const deal = (id = 'a', players = [person('Ada'), person('Grace')]) => ({
  type: 'deal',
  match: { ...adding('7 6 2 2 / 9 2 3 3', [], { players }), id },
});
const kept = ({ store }, name) =>
  store.answers
    .of(name)
    .flatMap(({ answers }) =>
      answers.map(({ x, y, given, right }) => `${x}+${y}=${given} ${right}`),
    );
const FIRST_TURN = [BOTH, answer(0, 12), answer(0, 13), answer(1, 11)];

describe("a child's first answers", () => {
  it('are kept by name, once each, through Undo, a new game and a reload', async () => {
    const browser = fakeBrowser();
    const tab = await browser.open();
    tab.send(
      deal(),
      ...FIRST_TURN,
      UNDO,
      BOTH,
      answer(0, 13),
      deal('b', [person('Bo'), person('ADA')]),
      BOTH,
      answer(1, 11),
    );
    tab.close();
    expect(kept(await browser.open(), ' ada ')).toEqual(['7+6=12 false', '9+2=11 true']);
  });

  it('are not kept for the unnamed, or the computer', async () => {
    const tab = await fakeBrowser().open();
    tab.send(deal('a', [person(null), COMPUTER]), ...FIRST_TURN);
    expect(tab.store.answers.all.value).toEqual([]);
  });

  it('travel in the export file, and an older copy or the same one again changes nothing', async () => {
    const [here, there] = [await fakeBrowser().open(), await fakeBrowser().open()];
    const file = () => readBackup(new TextEncoder().encode(writeBackup(here.backup()))).value;
    here.send(deal(), ...FIRST_TURN);
    const older = file();
    here.send(BOTH, answer(0, 5));
    for (const backup of [file(), file(), older]) await there.store.restore(backup);
    there.send(BOTH, answer(0, 4));
    expect(kept(there, 'Ada')).toEqual(['7+6=12 false', '2+2=5 false']);
  });

  it('are not written away by a tab that is behind', async () => {
    const browser = fakeBrowser();
    const [ahead, behind] = [await browser.open(), await browser.open()];
    ahead.send(deal(), BOTH);
    await ahead.saved();
    await behind.saved();
    behind.deaf = true;
    ahead.send(...FIRST_TURN, BOTH, answer(0, 4));
    await ahead.saved();
    behind.send(answer(0, 12));
    await behind.saved();
    expect(kept(await browser.open(), 'Ada')).toEqual(['7+6=12 false', '2+2=4 true']);
  });

  it('stay forgotten, though their game is still in hand', async () => {
    const browser = fakeBrowser();
    const tab = await browser.open();
    tab.send(deal(), ...FIRST_TURN);
    await tab.store.forget('ada');
    const next = await browser.open();
    next.send(BOTH, answer(0, 4));
    expect([kept(next, 'Ada'), kept(next, 'Grace')]).toEqual([['2+2=4 true'], ['9+2=11 true']]);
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

  it('are read only after the rest, so that the page does not wait for them', async () => {
    const browser = fakeBrowser();
    const first = await browser.open();
    first.send(deal(), ...FIRST_TURN);
    await first.saved();
    const tab = newTab(browser);
    await tab.store.open();
    expect([tab.controller.match.id, kept(tab, 'Ada')]).toEqual(['a', []]);
    await tab.saved();
    expect(kept(tab, 'Ada')).toHaveLength(1);
  });
});
