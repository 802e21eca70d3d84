// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { Controller } from '../../src/controller/controller.ts';
import { Page } from '../../src/view/page.ts';
import { look, sandbox } from '../support/dom.ts';
import { counting } from '../support/match.ts';

function open(link) {
  const root = sandbox();
  const animate = (_, { draw }) => draw();
  new Page({
    root,
    controller: new Controller(),
    chance: counting(),
    animate,
    forgetLink() {},
  }).followLink(link);
  return look(root);
}

describe('the page', () => {
  it('goes from the form to the table to the end, and keeps the focus', () => {
    const page = open('#p1=K&p2=5');
    page.type('Player 1 name', 'Ada');
    page.button('Deal').click();
    expect(document.activeElement).toBe(page.button('Flip both'));
    page.button('Flip for Player 2').click();
    page.button('Flip for Ada').click();
    expect(document.activeElement.textContent).toBe('Ada wins');
  });

  it('names the cause of a bad link', () => {
    expect(open('#deal=x').text('[role=alert]')).toContain('deal must be a whole number');
  });
});
