import { signal } from '@preact/signals-core';
import { html, render } from 'lit-html';
import { describe, expect, it } from 'vitest';
import { watch } from '../../../src/view/widgets/watch.ts';
import { draw } from '../../support/dom.ts';

describe('a watched region', () => {
  it('is drawn again alone, and no more once it has gone', () => {
    const [one, other, drawn] = [signal('a'), signal('x'), []];
    const region = (source) => watch(() => (drawn.push(source.value), source.value));
    const { text, root } = draw(html`${region(one)}${region(other)}`);
    one.value = 'b';
    expect(text()).toBe('bx');
    render('', root);
    one.value = 'c';
    expect(drawn).toEqual(['a', 'x', 'b']);
  });
});
