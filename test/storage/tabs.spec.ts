import { describe, expect, it } from 'vitest';
import { Shelf } from '../../src/storage/shelf.ts';
import { Tabs } from '../../src/storage/tabs.ts';
import { fakeStorage } from '../support/fakes.ts';

describe('two tabs', () => {
  it('agree on which was used last, even when the news is late', () => {
    const storage = fakeStorage();
    const tabs = ['a', 'b'].map((id) => new Tabs(new Shelf(() => storage), id));
    for (const tab of tabs) tab.useThisOne();
    for (const tab of tabs) tab.notice('last-used');
    expect(tabs.map(({ usedElsewhere }) => usedElsewhere.value)).toEqual([true, false]);
  });
});
