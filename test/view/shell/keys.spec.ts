import { describe, expect, it } from 'vitest';
import { listenForKeys } from '../../../src/view/shell/keys.ts';

/** What some events do, when they come from an element with this tag. */
function pressed(tag, ...events) {
  const [root, done] = [document.createElement('div'), []];
  listenForKeys(root, {
    letters: () => ['Q', 'L', 'A'],
    press: (seat) => done.push(seat),
    flipAll: () => done.push('all'),
    digitAction: () => undefined,
    focusDefault() {},
  });
  root.innerHTML = `<${tag}>`;
  for (const { type = 'keydown', ...rest } of events)
    root.firstChild.dispatchEvent(new KeyboardEvent(type, { ...rest, bubbles: true }));
  return done;
}

const [SPACE, TAB, CLICK] = [{ key: ' ' }, { key: 'Tab' }, { type: 'pointerdown' }];

describe('a key', () => {
  it('is left to a button that keeps Space, even after a click', () => {
    expect(pressed('button data-keeps-space', CLICK, SPACE)).toEqual([]);
  });

  it.each([
    ['button', [{ code: 'KeyA', key: 'q' }], [0]],
    ['h2', [{ code: 'KeyQ', key: 'a' }], [2]],
    ['h2', [{ code: '', key: 'l' }], [1]],
    ['h2', [{ code: 'KeyP', key: 'p' }], []],
    ['input', [{ code: 'KeyA' }], []],
    ['input type=range', [CLICK, { code: 'KeyA' }, SPACE], [0, 'all']],
    ['h2', [{ code: 'KeyA', repeat: true }], []],
    ['h2', [{ code: 'KeyL', ctrlKey: true }], []],
    ['h2', [SPACE], ['all']],
    ['button', [CLICK, SPACE], ['all']],
    ['button', [CLICK, TAB, SPACE], []],
  ])('on <%s>, %j, flips for %j', (tag, events, done) => {
    expect(pressed(tag, ...events)).toEqual(done);
  });
});
