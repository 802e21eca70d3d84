import { describe, expect, it, vi } from 'vitest';
import { sceneOf } from '../../src/controller/scene.ts';
import { fakeStorage, openTab } from '../support/fakes.ts';
import { ADA, BOTH, match, SKIP, STOP, UNDO } from '../support/match.ts';
import version1 from './version-1.json';

const deal = (number, id = 'a') => ({ type: 'deal', match: { ...match(number), id } });

describe('the store', () => {
  it('opens what version 1 stored', () => {
    const stored = (data) => JSON.stringify({ version: 1, ...data });
    const { controller, settings, store } = openTab(
      fakeStorage({
        'war:game': stored(version1.game),
        'war:settings': stored(version1.settings),
        'war:result:r-1': stored(version1.results[0]),
      }),
    );
    expect(sceneOf(controller.match)).toMatchObject({ turnNumber: 6, held: [24, 22], wars: 1 });
    expect(settings.value).toMatchObject(version1.settings);
    expect(store.results.value).toEqual([version1.results[0]]);
  });

  it('saves every flip and every setting for the next tab', () => {
    const storage = fakeStorage();
    const first = openTab(storage);
    first.send(deal(7), BOTH, ADA);
    first.settings.update({ theme: 'dark' });
    const second = openTab(storage);
    expect(second.controller.match).toEqual(first.controller.match);
    expect(second.settings.value.theme).toBe('dark');
  });

  it('counts a game once, by its first result, even after clearing', () => {
    const { send, store } = openTab();
    send(deal(1), BOTH, STOP, UNDO, SKIP);
    expect(store.results.value).toMatchObject([{ turns: 1 }]);
    store.clearResults();
    send(UNDO, SKIP);
    expect(store.results.value).toEqual([]);
  });

  it('drops no result when two tabs finish without hearing of each other', () => {
    const storage = fakeStorage();
    const tabs = [openTab(storage), openTab(storage)];
    tabs.forEach((tab, place) => tab.send(deal(7, `tab-${place}`), SKIP));
    expect(openTab(storage).store.results.value).toHaveLength(2);
  });

  it('reads only the result that changed, however many there are', () => {
    const storage = fakeStorage();
    const [first, second] = [openTab(storage), openTab(storage)];
    first.send(deal(7, 'a'), SKIP);
    second.store.load();
    storage.getItem = vi.fn(storage.getItem);
    first.send(deal(7, 'b'), SKIP);
    second.store.load('result:b');
    expect(second.store.results.value).toMatchObject([{ id: 'a' }, { id: 'b' }]);
    expect(storage.getItem).not.toHaveBeenCalledWith('war:result:a');
  });

  it.each([['result:a'], [undefined]])("hears of another tab's clearing by loading %s", (key) => {
    const storage = fakeStorage();
    const [first, second] = [openTab(storage), openTab(storage)];
    first.send(deal(7, 'a'), SKIP);
    second.store.clearResults();
    first.store.load(key);
    expect(first.store.results.value).toEqual([]);
  });

  it('sets damaged data aside, each time, and carries on', () => {
    const storage = fakeStorage({ 'war:game': '{', 'war:damaged:game:1': 'earlier' });
    const { send, store } = openTab(storage);
    send(deal(7));
    expect(store.damage.value).toContain('saved game');
    expect(storage.items).toMatchObject({
      'war:damaged:game:1': 'earlier',
      'war:damaged:game:2': '{',
    });
    expect(openTab(storage).controller.match.id).toBe('a');
  });

  it.each([
    ['data from a newer version', '{"version":2}', false],
    ['damaged data that there is no room to copy', '{', true],
  ])('leaves %s as it is', (_, text, full) => {
    const storage = Object.assign(fakeStorage({ 'war:game': text }), { full });
    const { send, shelf, store } = openTab(storage);
    storage.full = false;
    send(deal(7), SKIP);
    expect(storage.items).toEqual({ 'war:game': text });
    expect(shelf.trouble.value).toContain('not being saved');
    expect(store.damage.value).not.toContain('set it aside');
    expect(store.results.value).toHaveLength(1);
  });
});
