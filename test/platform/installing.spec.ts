import { signal } from '@preact/signals-core';
import { describe, expect, it, vi } from 'vitest';
import { installer } from '../../src/platform/installing.ts';

const browser = (navigator) => Object.assign(new EventTarget(), { navigator });

describe('the way to install', () => {
  it("is the browser's prompt, once for each offer", () => {
    const [window, prompt] = [browser({}), vi.fn()];
    const way = installer(window, signal(true));
    window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    way.value();
    expect([prompt.mock.calls.length, way.value]).toEqual([1, null]);
  });

  it.each([
    ['by-hand', { standalone: false, maxTouchPoints: 5 }, true],
    [null, { standalone: true, maxTouchPoints: 5 }, true],
    [null, { standalone: false, maxTouchPoints: 0 }, true],
    [null, { standalone: false, maxTouchPoints: 5 }, false],
  ])('is %s in %j, working offline: %s', (way, navigator, worksOffline) => {
    expect(installer(browser(navigator), signal(worksOffline)).value).toBe(way);
  });
});
