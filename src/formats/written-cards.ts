// Cards as people write them: "QH", "♥12", "queen of hearts", or packed together as "KT9".
import { ACE, JACK, JOKER, SUITS, type Rank, type Suit } from '../rules/card.ts';
import { isNumbersDeck, type HouseRules } from '../rules/house-rules.ts';
import { LETTERS } from './cards.ts';

/** A card as typed, which may have no suit. */
export interface WrittenCard {
  readonly rank: Rank;
  readonly suit: Suit | undefined;
}

const SEPARATORS = /[\s,;[\](){}'"`‘’‚“”„«»\u200B-\u200F\u2060\p{Bidi_Control}]+/u;
const ENGLISH = 'one two three four five six seven eight nine ten jack queen king ace joker'.split(
  ' ',
);

const SUIT_WORDS: Record<Suit, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const SUIT_MARKS: Record<Suit, string> = { S: 'S♠♤', H: 'H♥♡❤', D: 'D♦♢', C: 'C♣♧' };
const SUIT_OF = new Map(
  SUITS.flatMap((suit) => Array.from(SUIT_MARKS[suit], (mark) => [mark, suit] as const)),
);

export function splitWords(text: string): string[] {
  // NFKC turns full-width digits into plain ones; a variation selector makes ♥ an emoji.
  // A character at a time, since a long run of accents takes NFKC quadratic time.
  const plain = text.replace(/\P{ASCII}/gu, (character) => character.normalize('NFKC'));
  const words = plain.replace(/\p{Variation_Selector}/gu, '').split(SEPARATORS);
  return words.filter((word) => word !== '');
}

/** A pile's words, regrouped so that each stands for one card. */
export function cardWords(text: string, mayBePacked = true): string[] {
  const words = splitWords(text).join(' ');
  if (mayBePacked && /^[2-9TJQKA]{2,}$/i.test(words)) return Array.from(words);
  return words.match(/[^ ]+( of [^ ]+)?/gi) ?? [];
}

/** A "1" is a card only where the ace is drawn as one. */
export function readCard(word: string, rules: HouseRules): WrittenCard | null {
  const card = readAsWritten(word);
  if (card?.rank !== 1) return card;
  return isNumbersDeck(rules) ? { ...card, rank: ACE } : null;
}

/** Whether somebody meant an ace, and wrote a 1. */
export function isOne(word: string): boolean {
  return readAsWritten(word)?.rank === 1;
}

function readAsWritten(word: string): WrittenCard | null {
  const [rankWord = '', suitWord] = word.toLowerCase().split(' of ');
  const rank = ENGLISH.indexOf(rankWord) + 1;
  const card = rank > 0 ? { rank, suit: undefined } : readShortCard(rankWord);
  if (!card || suitWord === undefined) return card;
  const suit = SUITS.find((suit) => [suitWord, `${suitWord}s`].includes(SUIT_WORDS[suit]));
  return suit && !card.suit && card.rank !== JOKER ? { ...card, suit } : null;
}

function readShortCard(word: string): WrittenCard | null {
  const [rankText, suit] = splitOffSuit(word);
  if (/^([1-9]|1[0-4])$/.test(rankText)) return { rank: Number(rankText), suit };
  if (rankText === 'T') return { rank: 10, suit };
  return LETTERS.includes(rankText) ? { rank: JACK + LETTERS.indexOf(rankText), suit } : null;
}

function splitOffSuit(word: string): [rank: string, suit: Suit | undefined] {
  const text = word.toUpperCase();
  const before = SUIT_OF.get(text.charAt(0));
  if (before) return [text.slice(1), before];
  const after = SUIT_OF.get(text.slice(-1));
  return [after ? text.slice(0, -1) : text, after];
}

/** "QH" or "7", but not "queen" or "1", which ordinary titles and names hold. */
export function isShortCard(word: string): boolean {
  return (readShortCard(word)?.rank ?? 1) > 1;
}

/** Whether the text is one or more cards, in any form, and nothing else. */
export function isOnlyCards(text: string, rules: HouseRules): boolean {
  const words = cardWords(text);
  return words.length > 0 && words.every((word) => readCard(word, rules));
}
