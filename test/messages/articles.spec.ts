import { describe, expect, it } from 'vitest';
import { t } from '../../src/messages/messages.ts';
import { describeEnding } from '../../src/messages/narration.ts';
import { plainText } from '../../src/messages/phrase.ts';
import { inLanguage, translation } from '../support/languages.ts';

const PEOPLE = ['Ada', 'Bo', 'Cy', 'Di'];
const ARTICLES = { es: /\b(el|al|del) $/i, fr: /\bl’$/i, de: /\b(der|den|dem|des) $/i };

/** Each message that names a player, with a seat or a list of seats wherever it takes one. */
function phrasesIn(messages, seat) {
  const guesses = [seat, [0, 1, 2, 3], '7', () => ''];
  const argumentsFor = (count) =>
    count === 0
      ? [[]]
      : argumentsFor(count - 1).flatMap((rest) => guesses.map((each) => [...rest, each]));
  const isPhrase = (value) =>
    Array.isArray(value) && value.some((part) => typeof part === 'function' || part?.seat >= 0);
  return Object.entries(messages).flatMap(([key, message]) => {
    if (typeof message === 'object') return phrasesIn(message ?? {}, seat);
    if (typeof message !== 'function') return [];
    return argumentsFor(message.length).flatMap((given) => {
      try {
        const phrase = message(...given);
        return isPhrase(phrase) ? [[key, phrase]] : [];
      } catch {
        return [];
      }
    });
  });
}

describe.each(Object.entries(ARTICLES))('in %s', (code, article) => {
  it.each([0, 1, 2, 3])('every sentence gives its article to a computer in seat %i', (seat) => {
    const words = translation(code);
    const names = PEOPLE.with(seat, words.computer);
    const [wrong, seen] = [new Set(), new Set()];
    for (const [key, phrase] of phrasesIn(words, seat)) {
      let text;
      try {
        text = plainText(phrase, names);
      } catch {
        continue;
      }
      for (const { index } of text.matchAll(words.computer)) {
        seen.add(key);
        const before = text.slice(0, index);
        const startsSmall = /(^|[.!?] )¡?\p{Ll}+[ ’]$/u.test(before);
        if (!article.test(before) || startsSmall) wrong.add(key);
      }
    }
    expect([[...wrong], seen.size > 20]).toEqual([[], true]);
  });
});

describe('the end for more than two', () => {
  it.each([
    ['en', 'ahead of Di (12), Computer (9) and Ada (1).'],
    ['es', 'por delante de Di (12), del Robot (9) y de Ada (1).'],
    ['fr', 'devant Di (12), l’Ordinateur (9) et Ada (1).'],
    ['de', 'vor Di (12), dem Computer (9) und Ada (1).'],
  ])('lists the others by their cards, in %s', (code, list) =>
    inLanguage(code, () => {
      const end = describeEnding({ reason: 'turn-limit', result: 1 }, [1, 30, 9, 12]);
      expect(plainText(end, PEOPLE.with(2, t().computer))).toContain(list);
    }),
  );

  it('says why it has come while some still have cards', () => {
    const end = describeEnding({ reason: 'table-left', result: 2 }, [0, 0, 5, 4]);
    expect(plainText(end, PEOPLE)).toMatch(
      /^Those who tied had too few cards to fight their war\./,
    );
  });
});

describe('a verdict', () => {
  it.each([
    ['es', ({ ending }) => ending.wins(0), 'Gana el Jugador 1'],
    ['fr', ({ turn }) => turn.beats('8', null, turn.takes(1, 9, true)), '8 l’emporte'],
    ['de', ({ turn }) => turn.beats('8', null, turn.takes(1, 9, true)), '8 sticht'],
    ['de', ({ turn }) => turn.beats('König', 'Bube', []), 'König schlägt Buben'],
  ])('reads well in %s, case %#', (code, phraseOf, expected) => {
    const words = translation(code);
    expect(plainText(phraseOf(words), [words.player(0), 'Bo'])).toContain(expected);
  });
});
