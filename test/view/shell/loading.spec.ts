import { html } from 'lit-html';
import { describe, expect, it } from 'vitest';
import { Lazy } from '../../../src/platform/lazy.ts';
import { lazySheet, loadingAlerts } from '../../../src/view/shell/loading.ts';
import { sheet } from '../../../src/view/shell/sheets.ts';
import { draw } from '../../support/dom.ts';
import { failingOnce } from '../../support/fakes.ts';
import { settled } from '../../support/page.ts';

describe('a part that loads late', () => {
  it('has its sheet open at once, says there that it failed, and is tried again', async () => {
    const part = new Lazy(failingOnce({ view: () => html`<p>Ten thousand games</p>` }));
    const shown = lazySheet({ title: () => 'Lab' }, part, () => part.value);
    const { text, button } = draw(sheet(shown, () => {}));
    expect([text('h2'), text('.sheet-body')]).toEqual(['Lab', 'Loading…']);
    await settled();
    expect(text('[role=alert]')).toContain('could not be loaded');
    button('Try again').click();
    await settled();
    expect(text('.sheet-body')).toBe('Ten thousand games');
  });

  it('shares one alert with any other that failed, which tries them all', async () => {
    const parts = ['courts', 'French'].map((part) => new Lazy(failingOnce(part)));
    expect(loadingAlerts(parts)).toEqual([]);
    await Promise.all(parts.map((part) => part.load()));
    const [alert, ...others] = loadingAlerts(parts);
    alert.action.run();
    await settled();
    expect([others, parts.map(({ value }) => value)]).toEqual([[], ['courts', 'French']]);
    expect(loadingAlerts(parts)).toEqual([]);
  });
});
