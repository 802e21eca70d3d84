import { signal } from '@preact/signals-core';
import { describe, expect, it, vi } from 'vitest';
import { Notices } from '../../../src/view/shell/notices.ts';
import { watch } from '../../../src/view/widgets/watch.ts';
import { draw } from '../../support/dom.ts';
import { fakeClock } from '../../support/fakes.ts';

function begin() {
  const [problems, { schedule, pass }] = [signal([]), fakeClock()];
  const notices = new Notices(() => problems.value, schedule);
  return { ...draw(watch(() => notices.view(true))), problems, notices, pass };
}

describe('a notice', () => {
  it('of a problem stays until it is dismissed, and comes back with the problem', () => {
    const { problems, names, button, pass } = begin();
    problems.value = [{ text: 'Oh' }];
    pass(60_000);
    expect(names('[role=alert]')).toEqual(['Oh']);
    button('Dismiss').click();
    expect(names('[role=alert]')).toEqual([]);
    for (const now of [[], [{ text: 'Oh' }]]) problems.value = now;
    expect(names('[role=alert]')).toEqual(['Oh']);
  });

  it('of a problem may have a button that puts it right', () => {
    const [{ problems, names, button }, run] = [begin(), vi.fn()];
    problems.value = [{ text: 'Oh.' }, { text: 'Lost.', action: { label: 'Reload', run } }];
    expect(names('[role=alert], button')).toEqual(['Oh. Lost.', 'Reload', 'Dismiss']);
    button('Reload').click();
    expect(run).toHaveBeenCalledTimes(1);
  });

  it('that is a toast goes by itself', () => {
    const { notices, text, pass } = begin();
    notices.toast('Done');
    expect(text('.toast')).toBe('Done');
    pass(60_000);
    expect(text('.toast')).toBe('');
  });
});
