import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { Address } from '../../src/platform/address.ts';

const PAGE = 'https://school.example/war/';

/** A page with so many things open for Back to close, in a browser with a fake history. */
function openAt(hash = '', open = 0) {
  const events = new EventTarget();
  const entries = [
    { state: null, href: 'elsewhere' },
    { state: null, href: PAGE + hash },
  ];
  const pushes = [];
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
      pushes.push(state);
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
  const [layers, opened] = [signal(open), []];
  address.follow({
    open: (hash) => opened.push(hash),
    arrive: () => (layers.value = 1),
    get depth() {
      return layers.value;
    },
    back: () => layers.value--,
  });
  function followLink(hash) {
    entries.splice(at + 1, Infinity, { state: null, href: PAGE + hash });
    go(1);
    events.dispatchEvent(new HashChangeEvent('hashchange', { newURL: PAGE + hash }));
  }
  const click = () => events.dispatchEvent(new Event('click'));
  return { address, history, location, layers, opened, pushes, followLink, click };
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

  // Chrome skips the entries of a page that adds one without a press.
  it('adds an entry as each thing opens, and none on the way back', () => {
    const { history, layers, pushes } = openAt();
    layers.value = 2;
    expect(pushes).toEqual([1, 2]);
    history.back();
    history.back();
    expect(pushes).toEqual([1, 2]);
  });

  it('adds none for what is open at first, until the first press', () => {
    const { pushes, click } = openAt('#deal=7', 1);
    expect(pushes).toEqual([]);
    click();
    expect(pushes).toEqual([1]);
  });

  it("takes a link's own entry for the form that it opens", () => {
    const { history, layers, pushes, followLink } = openAt();
    followLink('#deal=7');
    history.back();
    expect([pushes, layers.value]).toEqual([[], 0]);
  });

  it('leaves the page at once if everything was closed by hand', () => {
    const { history, location, layers } = openAt();
    layers.value++;
    layers.value--;
    history.back();
    expect(location.href).toBe('elsewhere');
  });
});
