import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { Address } from '../../src/platform/address.ts';

const PAGE = 'https://school.example/war/';

/** A page with so many things open for Back to close, in a browser with a fake history. */
function openAt(hash = '') {
  const events = new EventTarget();
  const entries = [
    { state: null, href: 'elsewhere' },
    { state: null, href: PAGE + hash },
  ];
  let at = 1;
  const go = (steps) => {
    at += steps;
    if (at > 0) events.dispatchEvent(new PopStateEvent('popstate', { state: entries[at].state }));
  };
  const history = {
    get state() {
      return entries[at].state;
    },
    replaceState: (state, _, href = entries[at].href) => (entries[at] = { state, href }),
    pushState(state) {
      entries.splice(at + 1, Infinity, { state, href: entries[at].href });
      at++;
    },
    back: () => go(-1),
  };
  const location = {
    get href() {
      return entries[at].href;
    },
    get hash() {
      return new URL(this.href).hash;
    },
  };
  const address = new Address({
    history,
    location,
    addEventListener: events.addEventListener.bind(events),
  });
  const [layers, opened] = [signal(0), []];
  address.follow({
    open: (hash) => opened.push(hash),
    get canGoBack() {
      return layers.value > 0;
    },
    back: () => layers.value--,
  });
  return { address, history, location, layers, opened };
}

describe('the address bar', () => {
  it('hands over its link, and forgets it when asked', () => {
    const { address, location, opened } = openAt('#deal=7');
    expect([opened, address.plain()]).toEqual([['#deal=7'], PAGE]);
    address.forgetLink();
    expect(location.href).toBe(PAGE);
  });
});

describe('Back', () => {
  it('closes what is open, one at a time, and then leaves the page', () => {
    const { history, location, layers } = openAt();
    layers.value++;
    layers.value++;
    const afterBack = () => (history.back(), [layers.value, location.href]);
    expect([afterBack(), afterBack(), afterBack()]).toEqual([
      [1, PAGE],
      [0, PAGE],
      [0, 'elsewhere'],
    ]);
  });

  it('leaves the page at once if everything was closed by hand', () => {
    const { history, location, layers } = openAt();
    layers.value++;
    layers.value--;
    history.back();
    expect(location.href).toBe('elsewhere');
  });
});
