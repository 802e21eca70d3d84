import { afterEach, describe, expect, it } from 'vitest';
import { en } from '../../../src/messages/en.ts';
import { language } from '../../../src/messages/messages.ts';
import { helpText } from '../../../src/view/shell/help.ts';
import { rules } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';
import { translation } from '../../support/languages.ts';
import { match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

describe('the help', () => {
  it('marks house rules, and names a key for each player', () => {
    const { all, text } = draw(helpText(rules({ aces: 'low', players: 3 }), [...'QLAP']));
    const marked = all('.tag').map((tag) => tag.parentElement.textContent);
    expect(marked).toEqual([expect.stringContaining('Aces are low')]);
    expect(text('.note')).toContain('Q, L and A press the piles');
  });

  afterEach(() => void (language.value = en));

  it.each([
    ['1 carte', 1],
    ['Aucune', 0],
  ])('lets a French reader choose %s face down with one press', (choice, count) => {
    const { press, names, draft } = openPage();
    language.value = translation('fr');
    press('Menu', translation('fr').help.title, choice);
    expect(draft.rules.value['face-down']).toBe(count);
    expect(names('dialog [aria-pressed=true]')).toEqual([choice]);
  });

  it('says that the choice is for the next game, and leaves this one alone', () => {
    const { press, text, controller } = openPage(match(1));
    language.value = translation('fr');
    press('Menu', translation('fr').help.title, '1 carte');
    expect(text('dialog')).toContain('Nouvelle partie');
    expect(controller.match.game.rules['face-down']).toBe(3);
  });

  it('offers no other war in English', () => {
    const { press, all } = openPage();
    press('Menu', 'How to play');
    expect([all('dialog .help').length, all('dialog [aria-pressed]')]).toEqual([1, []]);
  });
});
