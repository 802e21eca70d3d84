import { afterEach, describe, expect, it } from 'vitest';
import { en } from '../../src/messages/en.ts';
import { LANGUAGE_NAMES } from '../../src/messages/languages.ts';
import { language } from '../../src/messages/messages.ts';
import { WAR } from '../support/cards.ts';
import { translation } from '../support/languages.ts';
import { adding, match, person, practised } from '../support/match.ts';
import { openPage } from '../support/page.ts';

/** The messages with every letter as "ж", so that any English left on the page has escaped them. */
function disguised(value) {
  if (typeof value === 'string') return value.replace(/[a-z]/gi, 'ж');
  if (typeof value === 'function') return (...given) => disguised(value(...given));
  if (Array.isArray(value)) return value.map(disguised);
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, disguised(each)]));
}

describe('the messages', () => {
  afterEach(() => void (language.value = en));

  const players = ['Ю', 'Я'].map(person);
  const atWar = () => match(WAR, [], {}, { players });

  it.each([
    ['#deal=x', []],
    ['', ['House rules']],
    ['', ['Teachers', 'A war']],
    ['', ['Lab']],
    [atWar, ['Flip both', 'Menu', 'Odds']],
    [atWar, ['Flip both', 'How it works', 'Menu', 'How to play']],
    ['#score=sum', []],
    [() => adding('9 2 / 7 6', [], { players }), ['Flip both', '1', 'Check', 'History']],
    [() => ({ ...practised(), players }), ['History']],
    [atWar, ['Skip to end', 'Menu', 'Records']],
    [atWar, ['History', 'Menu', 'Export or import']],
  ])('hold every word on the page, case %#', (at, buttons) => {
    const { press, pass, all, text, threads } = openPage(typeof at === 'string' ? at : at());
    press(...buttons);
    if (buttons[0] !== 'Lab') threads.finishJobs();
    pass(100);
    language.value = { ...disguised(translation('en')), language: 'ru' };
    // Each language is listed under its own name.
    const names = new RegExp(Object.values(LANGUAGE_NAMES).join('|'), 'g');
    const labels = all('[aria-label]').map((each) => each.getAttribute('aria-label'));
    expect(
      [text(), ...labels]
        .join(' ')
        .replace(names, '')
        .match(/[a-z]{2,}/gi),
    ).toBeNull();
  });
});
