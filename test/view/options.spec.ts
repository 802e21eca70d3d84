// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { openPage } from '../support/page.ts';

describe('the options', () => {
  it.each([
    ['12,345', 'Deal 12345'],
    ['Deal 7', 'Deal 7'],
    ['#deal=7&aces=low', 'Deal 7 · Aces: low'],
    ['file:///C:/war/index.html#p1=K&p2=2', 'Set-up deal'],
    ['', ''],
  ])('take %j as the deal', (typed, summary) => {
    const { type, text } = openPage('#deal=9');
    type('Deal number', typed);
    expect(text('form > .note')).toBe(summary);
  });

  it.each([
    ['0', 'from 1 to 4,294,967,295'],
    ['#aces=middle', 'aces must be one of'],
    ['file:///war/index.html', 'holds no deal'],
  ])('refuse %j', (typed, cause) => {
    const { type, text } = openPage();
    type('Deal number', typed);
    expect(text('[role=alert]')).toContain(cause);
  });

  it('save nothing from a pasted link, and never show one that is not what will be dealt', () => {
    const { type, settings, choose, field, text } = openPage();
    type('Deal number', '#p1=K&p2=2&wins=low');
    expect(settings.value.rules.wins).toBe('high');
    type('Deal number', '7');
    expect(text('form > .note')).toMatch(/^Deal 7/);
    type('Deal number', '#deal=9&aces=low');
    choose('Aces', 'High');
    expect(field('Deal number').value).toBe('9');
  });

  it('take the low aces away with the numbers deck', () => {
    const { field, page } = openPage('#deck=A-10&aces=low');
    field('Classic').click();
    expect(page.rules).toMatchObject({ deck: '2-A', aces: 'high' });
  });

  it('set the length through the rules', () => {
    const { field, type, settings } = openPage();
    field('Quick').click();
    field('Turn limit').click();
    type('Number of turns', '12');
    expect(settings.value.rules).toMatchObject({ deck: '2-10', 'turn-limit': 12 });
    field('Classic').click();
    expect(settings.value.rules).toMatchObject({ deck: '2-A', 'turn-limit': 'none' });
  });
});
