import { afterEach, describe, expect, it } from 'vitest';
import { en } from '../../src/messages/en.ts';
import { bestLanguage, LANGUAGES } from '../../src/messages/languages.ts';
import { writeLog } from '../../src/messages/log.ts';
import { language } from '../../src/messages/messages.ts';
import { plainText } from '../../src/messages/phrase.ts';
import { explainRules } from '../../src/messages/rule-words.ts';
import { Game } from '../../src/rules/game.ts';
import { anySetup, forAll } from '../support/arbitraries.ts';
import { translation } from '../support/languages.ts';
import { NAMES } from '../support/match.ts';

describe('the languages', () => {
  afterEach(() => void (language.value = en));

  it.each([
    [['de', 'fr'], 'de'],
    [[null, 'ja', 'FR-ca', 'en'], 'fr'],
    [['xx', 'es-419'], 'es'],
    [[null, 'ja'], 'en'],
  ])('answer %j with %s', (wanted, best) => expect(bestLanguage(wanted)).toBe(best));

  it.each([
    ['fr', 'V D R', 'Dame de cœur'],
    ['de', 'B D K', 'Herz Dame'],
    ['es', 'J Q K', 'Reina de corazones'],
  ])('give %s its own cards', (tag, letters, queen) => {
    const { card } = translation(tag);
    expect([[11, 12, 13].map(card.letter).join(' '), card.name(12, 'H')]).toEqual([letters, queen]);
  });

  it.each([
    ['Isabel', 'Ana e Isabel'],
    ['Íñigo', 'Ana e Íñigo'],
    ['Hilda', 'Ana e Hilda'],
    ['Luis', 'Ana y Luis'],
    ['Robot', 'Ana y el Robot'],
  ])('join Ana and %s in Spanish', (other, both) => {
    const { start } = translation('es');
    expect(plainText(start.whoAndWhere([0, 1], 3), ['Ana', other])).toBe(`${both}, ronda 3`);
  });

  it.each([
    [
      'fr',
      [
        'À l’Ordinateur de jouer.',
        'L’Ordinateur gagne',
        '. L’Ordinateur a',
        ': l’Ordinateur prend',
        'pour l’Ordinateur.',
        'pour l’Ordinateur,',
        'L’Ordinateur a gagné',
      ],
    ],
    [
      'es',
      [
        'Le toca al Robot.',
        'Gana el Robot',
        '. El Robot solo',
        ': el Robot se',
        'para el Robot.',
        'por el Robot,',
        'El Robot ha',
      ],
    ],
    [
      'de',
      [
        'Der Computer ist dran.',
        'Der Computer gewinnt',
        '. Der Computer hat',
        ': Der Computer bekommt',
        'für den Computer.',
        'Für den Computer',
        'Der Computer hat',
      ],
    ],
  ])('give the computer its article in %s, and a child none', (tag, expected) => {
    const { table, ending, turn, records, computer } = translation(tag);
    const about = (name) => [
      ...[
        table.flipsNext([1]),
        ending.wins(1),
        turn.allLayFewer('7', 1, 2, '1'),
        turn.beats('9', '7', turn.takes(1, 2, false)),
        records.countedFor(1),
      ].map((phrase) => plainText(phrase, ['Ada', name])),
      table.pile(name, 2),
      table.wonPile(name, 2),
    ];
    expect(about(computer)).toEqual(expected.map((words) => expect.stringContaining(words)));
    expect(about('Bo').join()).not.toMatch(/(l’|\b(el|al|der|den) )Bo/i);
  });

  it.each(LANGUAGES.map(translation))(
    'call Autoplay by the name on its button, in $language',
    ({ controls, menu }) => {
      for (const text of [controls.waiting, menu.speed, menu.pauseForWarsNote])
        expect(text).toMatch(new RegExp(`\\b${controls.autoplay}\\b`, 'i'));
    },
  );

  it.each(LANGUAGES.map(translation))(
    'quote a browser’s English only in English, in $language',
    (words) => {
      for (const failed of [words.odds.failedWhy, words.lab.failed])
        expect(failed('Script error').includes('Script error')).toBe(words.language === 'en');
    },
  );

  it.each(LANGUAGES.map(translation))(
    'let $language read its own numbers back, and tell any game in whole sentences',
    (words) => {
      expect(words.ungrouped(words.number(1_234_567))).toBe('1234567');
      language.value = words;
      forAll(
        [anySetup],
        (setup) => {
          const game = new Game(setup);
          const turns = game.turns(20).length;
          const text =
            writeLog(game, NAMES, turns, game.endingAfter(turns)) +
            explainRules(setup.rules).flat().join();
          expect(text).not.toMatch(/undefined|NaN|\[object|#| {2}| [.,]/);
        },
        100,
      );
    },
  );
});
