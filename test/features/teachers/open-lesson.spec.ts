import { describe, expect, it } from 'vitest';
import { openPage } from '../../support/page.ts';
import { newTab } from '../../support/storage.ts';

function installed() {
  const page = openPage('', newTab(), { isInstalled: true });
  page.press('Open a lesson');
  function open(text) {
    page.type('Lesson code or link', text);
    page.all('dialog form')[0].dispatchEvent(new Event('submit', { cancelable: true }));
  }
  return { ...page, open };
}

describe('Open a lesson', () => {
  it('is offered only in an installed game', () =>
    expect(openPage().button('Open a lesson')).toBeUndefined());

  it.each([
    ' Times-7 ',
    'times-7&each=21',
    'facts=times-7',
    'https://school.example/war/#facts=times-7',
  ])('takes %j as a lesson, which stays', (typed) => {
    const { open, press, text } = installed();
    open(typed);
    press('Deal', 'New game');
    expect(text('form h2')).toBe('Multiply · Table of 7');
  });

  it('says what is wrong with a code', () => {
    const { open, text } = installed();
    open('7x8,7x');
    expect(text('dialog [role=alert]')).toContain('"7x" is not a fact');
  });
});
