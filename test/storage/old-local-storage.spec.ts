import { describe, expect, it } from 'vitest';
import { attempt } from '../../src/formats/input-error.ts';
import { readVersion1, readVersion2Note } from '../../src/storage/old-local-storage.ts';
import { OLD_TIMES } from '../../src/storage/upgrade.ts';
import first from '../released/local-storage-1.json';
import second from '../released/local-storage-2-war.json';

const read = (key, changes) => readVersion1(key, new Map(Object.entries({ ...first, ...changes })));
const keysOf = (entries) => entries.map(({ key }) => key.replace(/^(players|damaged)\/\w+$/, '$1'));

describe('a key that version 1 left', () => {
  it.each([
    ['war:game', ['players', 'game']],
    ['war:result:17t1tnq-5ky0yx', ['players', 'players', 'results/17t1tnq-5ky0yx']],
    ['war:damaged:result:torn:1', ['damaged']],
    ['war:last-used', []],
  ])('named %s becomes %j', (key, keys) => expect(keysOf(read(key))).toEqual(keys));

  it('is a stop, if it is the result of the unfinished game', () => {
    const { id } = JSON.parse(first['war:game']);
    const text = JSON.stringify({ ...JSON.parse(first['war:result:17t1tnq-5ky0yx']), id });
    expect(keysOf(read(`war:result:${id}`, { [`war:result:${id}`]: text }))).toEqual([
      ...Array(3).fill('players'),
      `results/${id}/early`,
    ]);
  });

  it('is refused if it claims a later version', () => {
    expect(attempt(() => read('war:game', { 'war:game': '{"version":2}' })).problem).toEqual({
      code: 'newer-version',
    });
  });
});

describe('a note that version 2 left', () => {
  const note = JSON.parse(second['war:unsaved:3723328398']);

  it.each([
    ['buw0ln', 'inNote'],
    ['later', 'passedOver'],
  ])('over a game stamped %s has the time %s', (tab, when) => {
    const game = readVersion2Note(note, { key: 'game', value: {}, time: 1, tab }).find(
      ({ key }) => key === 'game',
    );
    expect(game).toMatchObject({ key: 'game', value: { furthest: 110 }, time: OLD_TIMES[when] });
  });

  it('withdraws only a stop, but clears any result', () => {
    const results = [
      ['a', 'withdrawn'],
      ['b', 'cleared'],
    ];
    const removed = readVersion2Note({ ...note, results }).filter(({ value }) => value === null);
    expect(keysOf(removed)).toEqual(['results/a/early', 'results/b/early', 'results/b']);
  });
});
