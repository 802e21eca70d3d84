import { describe, expect, it } from 'vitest';
import { Shelf } from '../../src/storage/shelf.ts';
import { fakeStorage } from '../support/fakes.ts';

describe('the shelf', () => {
  it("keeps to its own keys, away from other pages'", () => {
    const storage = fakeStorage({ ab: 'theirs', 'war:ac': 'old' });
    const shelf = new Shelf(() => storage);
    shelf.set('ab', 'ours');
    shelf.set('ac', null);
    expect([shelf.keys('a'), storage.items]).toEqual([['ab'], { ab: 'theirs', 'war:ab': 'ours' }]);
  });

  it('works from memory when storage is blocked, and says so', () => {
    const shelf = new Shelf(() => {
      throw new DOMException('', 'SecurityError');
    });
    expect([shelf.set('a', '1'), shelf.get('a'), shelf.keys('')]).toEqual([false, '1', ['a']]);
    expect(shelf.trouble.value).toMatch(/not being saved.*blocked/);
  });

  it('catches up once a full storage has room again', () => {
    const storage = Object.assign(fakeStorage(), { full: true });
    const shelf = new Shelf(() => storage);
    shelf.set('a', '1');
    expect(shelf.trouble.value).toMatch(/not being saved.*full/);
    storage.full = false;
    shelf.set('b', '2');
    expect([storage.items, shelf.trouble.value]).toEqual([{ 'war:a': '1', 'war:b': '2' }, '']);
  });
});
