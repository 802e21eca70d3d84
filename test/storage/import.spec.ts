import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { nameKey } from '../../src/formats/names.ts';
import { shuffle } from '../../src/rules/deck.ts';
import { newStream } from '../../src/rules/random.ts';
import { activityOf } from '../../src/storage/activity.ts';
import third from '../released/export-3-maths.json';
import earlier from '../released/export-3-tactics.json';
import { device } from '../support/devices.ts';
import { BOTH, deal, STOP, UNDO } from '../support/match.ts';
import { restoredFrom } from '../support/storage.ts';

/** Who is here, and what each has played and answered. */
const contents = (tab) => ({
  players: tab
    .people()
    .map(({ name, animal, records }) => [name, animal, records.map(({ id }) => id).sort()]),
  results: tab.results(),
  answers: tab.names().map(tab.answersOf),
});

describe('an import', () => {
  it('adds players, results and answers, says how many, and changes nothing else', async () => {
    const [pupil, teacher] = [await device(), await device()];
    pupil.change({ theme: 'dark', language: 'fr' });
    pupil.practise('Ada', 'Bo');
    teacher.deal(['Miss', 'Sir']);
    const [{ match }, settings] = [teacher.controller, teacher.settings.value];
    expect((await teacher.import([pupil.exported()])).added).toEqual({
      players: 2,
      results: 1,
      answers: 4,
    });
    expect((await teacher.import([pupil.exported()])).added).toEqual({
      players: 0,
      results: 0,
      answers: 0,
    });
    expect(teacher.controller.match).toBe(match);
    expect(teacher.settings.value).toBe(settings);
  });

  it('keeps a namesake from another device apart, and the name with the one from here', async () => {
    const [there, here] = [await device(), await device()];
    there.practise('Sam', 'Bo');
    here.play('Sam', 'Cy');
    await here.import([there.exported()]);
    expect([here.seats(), here.answersOf('Sam')]).toEqual([['Sam 2,Bo', 'Sam,Cy'], []]);
  });

  it("follows a device's later choices, unless one was made here", async () => {
    const [tablet, teacher] = [await device(), await device()];
    tablet.play('Sma', 'Bo');
    await teacher.import([tablet.exported()]);
    teacher.store.rename(teacher.named('Bo'), 'Bo K');
    tablet.store.rename(tablet.named('Sma'), 'Sam');
    tablet.store.rename(tablet.named('Bo'), 'Bobo');
    await teacher.import([tablet.exported()]);
    expect(teacher.names()).toEqual(['Bo K', 'Sam']);
  });

  it("makes one player of each name in a device's old files and its new ones", async () => {
    const [tablet, teacher] = [await restoredFrom(JSON.stringify(third)), await device()];
    await teacher.import([
      JSON.stringify(earlier),
      JSON.stringify({ ...third, results: third.results.slice(1) }),
      tablet.exported(),
    ]);
    expect(teacher.names().filter((name) => !/^Sam( [34])?$/.test(name))).toEqual([
      'Ada',
      'D’Arcy',
      'Mo',
      'Sam 1',
      'Sam 2',
      'Zoë',
    ]);
    expect(teacher.answersOf('Ada')).toHaveLength(7);
  });

  it('does not take games that were given to another player as proof that they are one', async () => {
    const [tablet, teacher] = [await device(), await device()];
    tablet.play('Sam', 'Bo');
    tablet.deal(['Sam', 'Bo'], '#deal=1&facts=add-10');
    tablet.round();
    const before = tablet.exported();
    tablet.store.players.transfer([{ game: tablet.controller.match.id, seat: 0 }], 'Sam T');
    tablet.send(STOP);
    await teacher.import([before, tablet.exported()]);
    expect([teacher.seats(), teacher.answersOf('Sam T').length]).toEqual([
      ['Sam,Bo', 'Sam T,Bo'],
      1,
    ]);
  });

  it('leaves out records that were cleared, until it is asked to restore them', async () => {
    const tab = await device();
    tab.play('Ada', 'Bo');
    tab.practise('Ada', 'Bo');
    const file = tab.exported();
    await tab.store.edit(() => tab.store.results.clear());
    expect([(await tab.import([file])).leftOut, tab.results()]).toEqual([
      { players: 0, results: 2 },
      [],
    ]);
    await tab.import([file], true);
    expect(tab.results()).toHaveLength(2);
  });

  it('keeps the later of two stops in any order, and brings back none that was withdrawn', async () => {
    const [here, there] = [await device(), await device()];
    here.send(deal(1), BOTH, BOTH, BOTH, STOP);
    const older = here.exported();
    here.send(UNDO, UNDO, STOP);
    await here.import([older]);
    await there.import([older, here.exported(), older]);
    for (const { results } of [here, there])
      expect(results().map(({ turns }) => turns)).toEqual([2]);
    here.send(UNDO);
    expect([(await here.import([older])).leftOut.results, here.results()]).toEqual([0, []]);
  });

  it('keeps the longer of two stops that have no time', async () => {
    const stop = (turns) =>
      JSON.stringify({ ...third, results: [{ ...third.results[3], time: 0, turns }] });
    for (const order of [
      [2, 7],
      [7, 2],
    ]) {
      const tab = await device();
      await tab.import(order.map(stop));
      expect(tab.results()).toMatchObject([{ turns: 7 }]);
    }
  });

  it('is one transaction, however many results it has', async () => {
    const tab = await device();
    tab.play('Ada', 'Bo');
    await tab.saved();
    const file = JSON.parse(tab.exported());
    const results = Array.from({ length: 1200 }, (_, id) => ({ ...file.results[0], id: `r${id}` }));
    tab.database.write = vi.fn(tab.database.write);
    await tab.import([JSON.stringify({ ...file, results })]);
    expect(tab.database.write.mock.calls.map(([entries]) => entries.length)).toEqual([1200]);
  });

  it('gives the same players, results and answers from the same files, in any order and any number of times', async () => {
    const name = fc.constantFrom('Sam', 'sam', 'Ada', 'Bo', 'Cy');
    const kind = fc.constantFrom(
      'play',
      'practise',
      'practise',
      'export',
      'export',
      'rename',
      'merge',
      'split',
      'move',
      'forget',
      'gather',
    );
    const steps = fc.array(fc.tuple(fc.nat(2), kind, name, name), { minLength: 8, maxLength: 25 });

    const property = fc.asyncProperty(steps, fc.integer(), async (history, seed) => {
      const tablets = [await device(), await device(), await restoredFrom(JSON.stringify(earlier))];
      tablets[2] = await device(tablets[2].browser);
      const files = [JSON.stringify(earlier), JSON.stringify(third)];
      for (const [number, step, one, other] of history) {
        const tab = tablets[number];
        const { players } = tab.store;
        const [first, second] = [tab.named(one), tab.named(other)];
        if (step === 'play' || step === 'practise')
          tab[step](one, nameKey(one) === nameKey(other) ? 'Di' : other);
        if (step === 'export') files.push(tab.exported());
        if (step === 'gather') await tab.import(files.slice(-1));
        if (step === 'rename' && first && !second) tab.store.rename(first, other);
        if (step === 'merge' && first && second && first !== second) players.merge(first, second);
        if (step === 'split' && first) players.separate(first, first.records.at(-1));
        if (step === 'move' && first && !second)
          players.transfer(activityOf(tab.store).get(first).slice(0, 1), other);
        if (step === 'forget' && first) await tab.forget(one);
      }
      files.push(...tablets.map((tab) => tab.exported()));

      const [atOnce, oneByOne] = [await device(), await device()];
      await atOnce.import(files);
      for (const file of shuffle([...files, ...files], newStream(seed)).cards)
        await oneByOne.import([file]);
      expect(contents(oneByOne)).toEqual(contents(atOnce));
    });
    await fc.assert(property, { seed: 52, numRuns: 25 });
  });
});
