import { ACE, JACK, type Card, type Rank, type Suit } from '../rules/card.ts';
import { STANDARD, type HouseRules } from '../rules/house-rules.ts';

const LETTERS = ['J', 'Q', 'K', 'A'];
const WORDS = ['jack', 'queen', 'king', 'ace'];
const SUIT_WORDS: Record<Suit, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** The numbers deck is 1 to 10, for children who know no aces. */
export function isNumbersDeck({ deck, aces }: HouseRules): boolean {
  return deck === 'A-10' && aces === 'low';
}

export function withNumbersDeck(rules: HouseRules): HouseRules {
  return { ...rules, deck: 'A-10', aces: 'low' };
}

export function withoutNumbersDeck(rules: HouseRules): HouseRules {
  return isNumbersDeck(rules) ? { ...rules, deck: STANDARD.deck, aces: STANDARD.aces } : rules;
}

/** A rank as the players see it on the card. */
export function shownRank(rank: Rank, rules: HouseRules): Rank {
  return rank === ACE && isNumbersDeck(rules) ? 1 : rank;
}

export function rankLetter(rank: Rank): string {
  return LETTERS[rank - JACK] ?? String(rank);
}

export function rankWord(rank: Rank): string {
  return WORDS[rank - JACK] ?? String(rank);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Queen of hearts". */
export function cardName({ rank, suit }: Card, rules: HouseRules): string {
  return `${capitalize(rankWord(shownRank(rank, rules)))} of ${SUIT_WORDS[suit]}`;
}

/** "QH", "10S". */
export function writeCard({ rank, suit }: Card): string {
  return rankLetter(rank) + suit;
}

/** A card as people write it, which may leave the suit open. */
export interface WrittenCard {
  readonly rank: Rank;
  readonly suit: Suit | undefined;
}

const SUIT_MARKS: Record<Suit, string> = { S: 'S♠♤', H: 'H♥♡❤', D: 'D♦♢', C: 'C♣♧' };
const SUIT_OF = new Map(
  Object.entries(SUIT_MARKS).flatMap(([suit, marks]) => Array.from(marks, (mark) => [mark, suit])),
) as Map<string, Suit>;

export function readCard(word: string): WrittenCard | null {
  const [rankText, suit] = splitOffSuit(word);
  if (/^([2-9]|1[0-4])$/.test(rankText)) return { rank: Number(rankText), suit };
  if (rankText === 'T') return { rank: 10, suit };
  return LETTERS.includes(rankText) ? { rank: JACK + LETTERS.indexOf(rankText), suit } : null;
}

/** What to tell somebody who wrote a word that is not a card. */
export function cardHint(word: string): string {
  const [rankText] = splitOffSuit(word);
  return rankText === '1'
    ? 'write A for an ace'
    : 'write 2–10, J, Q, K or A, with or without a suit';
}

function splitOffSuit(word: string): [rank: string, suit: Suit | undefined] {
  const text = word.toUpperCase();
  const before = SUIT_OF.get(text.charAt(0));
  if (before) return [text.slice(1), before];
  const after = SUIT_OF.get(text.slice(-1));
  return [after ? text.slice(0, -1) : text, after];
}
