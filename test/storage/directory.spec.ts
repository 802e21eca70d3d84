import { describe, expect, it } from 'vitest';
import { Directory } from '../../src/storage/directory.ts';

const record = (id, name, more) => ({ id, name, created: 0, time: 0, ...more });
const directory = (players, more) =>
  new Directory({ players, links: [], transfers: [], forgotten: [], ...more });

describe('the directory', () => {
  it("numbers namesakes after this device's own, and skips a number that is somebody's name", () => {
    const { people } = directory([
      record('a', 'Sam'),
      record('b', 'SAM', { here: true }),
      record('c', 'Sam 2'),
    ]);
    expect(people.map(({ id, name }) => `${id} ${name}`)).toEqual(['b SAM', 'a Sam 3', 'c Sam 2']);
  });

  it('follows a chain of links, and shows the name that was chosen last', () => {
    const players = [
      record('a', 'Al'),
      record('b', 'Ali', { time: 5 }),
      record('c', 'Alf'),
      record('d', 'Di'),
    ];
    const links = [
      ['a', 'b', true],
      ['b', 'c', true],
      ['c', 'd', false],
    ].map(([one, other, same]) => ({ ids: [one, other], same }));
    expect(['a', 'c', 'd'].map((id) => directory(players, { links }).withId(id).name)).toEqual([
      'Ali',
      'Ali',
      'Di',
    ]);
  });

  it('names a seat only in games after its player was forgotten', () => {
    const known = directory([record('a', 'Al')], { forgotten: [{ id: 'a', time: 5 }] });
    const at = (time) => known.seated('g', [{ player: 'a', computer: false }], time)[0];
    expect([at(5), at(6).name]).toEqual([{ name: null, computer: false, forgotten: true }, 'Al']);
  });
});
