import { describe, expect, it } from 'vitest';
import { Records } from '../../src/features/records/standings.ts';
import { namesOf } from '../../src/messages/players.ts';
import third from '../released/export-3-maths.json';
import { device } from '../support/devices.ts';
import { person } from '../support/match.ts';
import { fakeBrowser, restoredFrom } from '../support/storage.ts';

/** Ada has a fox, wins, answers, and the game in hand. */
async function withAda(browser) {
  const tab = await device(browser);
  tab.play(['Ada', 'fox'], 'Grace');
  tab.play('Grace', 'Ada');
  tab.deal(['Ada', 'Grace'], '#deal=1&facts=times-7,8');
  tab.round([0]);
  tab.change({ players: [person('ada'), person('Grace')] });
  return tab;
}
const HER = /\bada\b|fox|"given":\{"|"right":false/i;

describe('forgetting a player', () => {
  it('leaves nothing of theirs on the device or in an export, and the others as they were', async () => {
    const tab = await withAda(fakeBrowser({ 'war:result:torn': '{"names":["Ada","Gr' }));
    expect([await tab.everything(), tab.exported()]).toEqual([
      expect.stringMatching(HER),
      expect.stringMatching(HER),
    ]);
    const { id } = tab.named('Ada');
    await tab.forget('Ada');
    expect(await tab.everything()).not.toMatch(HER);
    expect(tab.exported()).not.toMatch(HER);
    expect(tab.exported()).not.toContain(id);

    for (const each of [tab, await tab.browser.open(), await restoredFrom(tab.exported())]) {
      expect([each.names(), each.answersOf('Grace').length]).toEqual([['Grace'], 1]);
      expect(namesOf(each.controller.match.players)).toEqual(['Player 1', 'Grace']);
      const records = new Records(each.results());
      expect([...records.byPlayer.values()].map(({ name, best }) => [name, best.run])).toEqual([
        ['Grace', 1],
      ]);
    }
  });

  it('leaves their seat playable, and keeps nothing more from it', async () => {
    const tab = await withAda();
    await tab.forget('Ada');
    tab.round();
    expect([
      tab.answersOf('Grace').length,
      tab.store.backup.answers.map(({ seat }) => seat),
    ]).toEqual([2, [1]]);
  });

  it('reaches another open tab', async () => {
    const tab = await withAda();
    const other = await tab.browser.open();
    await tab.forget('Ada');
    await other.saved();
    expect(other.exported() + namesOf(other.controller.match.players)).not.toMatch(HER);
  });

  it('covers every id that was merged', async () => {
    const [one, two, teacher] = [await withAda(), await withAda(), await device()];
    const files = [one.exported(), two.exported()];
    await teacher.import(files);
    teacher.store.players.merge(teacher.named('Ada'), teacher.named('Ada 2'));
    await teacher.forget('Ada');
    await teacher.import(files);
    expect(await teacher.everything()).not.toMatch(HER);
  });
});

describe('a file that has a forgotten player', () => {
  async function forgotten() {
    const [tablet, teacher] = [await withAda(), await device()];
    await teacher.import([tablet.exported()]);
    await teacher.forget('Ada');
    return { tablet, teacher };
  }

  it('brings nothing of theirs back, not even with its game and settings, and says so', async () => {
    const { tablet, teacher } = await forgotten();
    const { leftOut, added } = await teacher.import([tablet.exported()]);
    await teacher.store.edit(() => teacher.store.adopt(JSON.parse(tablet.exported())));
    expect([leftOut.players, added]).toEqual([1, { players: 0, results: 0, answers: 0 }]);
    expect(await teacher.everything()).not.toMatch(HER);
  });

  it('brings all of it back when asked to restore', async () => {
    const { tablet, teacher } = await forgotten();
    await teacher.import([tablet.exported()], true);
    expect([teacher.seats(), teacher.answersOf('Ada')]).toEqual([
      tablet.seats(),
      tablet.answersOf('Ada'),
    ]);
  });

  it('brings only what they have played since', async () => {
    const { tablet, teacher } = await forgotten();
    tablet.practise('Ada', 'Grace');
    await teacher.import([tablet.exported()]);
    expect([teacher.seats(), teacher.answersOf('Ada').length]).toEqual([
      [',Grace', 'Grace,', 'Ada,Grace'],
      2,
    ]);
  });

  it('is seen through even if it is an older version, which gives them another id', async () => {
    const tab = await device();
    tab.browser.morning = 2e12;
    await tab.import([JSON.stringify(third)]);
    await tab.forget('Ada');
    await tab.import([JSON.stringify({ ...third, results: third.results.slice(1), game: null })]);
    expect(await tab.everything()).not.toMatch(/\bada\b/i);
  });
});
