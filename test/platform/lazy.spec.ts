import { effect, signal } from '@preact/signals-core';
import { describe, expect, it, vi } from 'vitest';
import { Lazy } from '../../src/platform/lazy.ts';
import { failingOnce } from '../support/fakes.ts';

describe('a lazy part', () => {
  it('is imported when it is first asked for, and only once', async () => {
    const importPart = vi.fn(async () => 'the Lab');
    const part = new Lazy(importPart);
    expect(importPart).not.toHaveBeenCalled();
    const seen = [];
    effect(() => void seen.push(part.value));
    await part.load();
    expect([seen, importPart.mock.calls.length]).toEqual([[undefined, 'the Lab'], 1]);
  });

  it('says that it failed, and waits to be tried again', async () => {
    const part = new Lazy(failingOnce('the Lab'));
    await part.load();
    expect([part.value, part.hasFailed.value]).toEqual([undefined, true]);
    await part.load();
    expect([part.value, part.hasFailed.value]).toEqual(['the Lab', false]);
  });

  it('keeps quiet about a failure before it was wanted', async () => {
    const part = new Lazy(failingOnce('the Lab'));
    await part.preload();
    expect(part.hasFailed.value).toBe(false);
  });

  it('builds from the part once, whatever the building reads', async () => {
    const [part, read] = [new Lazy(async () => 'the Lab'), signal(1)];
    const built = part.map((name) => ({ name, read: read.value }));
    expect(built()).toBeUndefined();
    await part.load();
    const first = built();
    read.value = 2;
    expect([first, built() === first]).toEqual([{ name: 'the Lab', read: 1 }, true]);
  });
});
