// What the readers in this folder share. Each knows one way in which people lay piles out.
import type { HouseRules } from '../../rules/house-rules.ts';
import { isBareRank, isLetterAndSuit, looksLikeCards } from '../foreign-cards.ts';
import { InputError } from '../input-error.ts';
import type { Passage, PileText } from '../piles.ts';
import { isShortCard, splitWords } from '../written-cards.ts';

export interface NamedPile {
  /** Empty where the text gives none. */
  readonly name: string;
  readonly cards: PileText;
}

/** Finds the piles in some lines, or answers null if they are not laid out its way. */
export type LayoutReader = (lines: readonly Passage[], rules: HouseRules) => NamedPile[] | null;

/** "Kat" is a name, though its letters could be three packed cards. */
const SPELT_IN_RANKS = /^[TJQKA][tjqka]+$/;

/** Without the quotes and brackets of a list or a spreadsheet. */
function bareName(text: string): string {
  // Looking behind keeps a long run of spaces from being tried once for each of them.
  return text.replace(/^[\s,;"'[{]+|(?<![\s"'])[\s"']+$/g, '');
}

/** The name in a label, which is what stands before a colon. It must not swallow any cards. */
export function nameIn({ text, where }: Passage): string {
  const name = bareName(text);
  const words = name.split(':').flatMap(splitWords);
  const areInitials = words.every((word) => /^\p{L}$/u.test(word));

  if (name.includes(':') && words.some(isShortCard)) {
    throw new InputError({ code: 'cards-in-name', where, text: name });
  }
  if (words.length > 1 && words.every(isShortCard) && !areInitials) {
    throw new InputError({ code: 'cards-as-name', where, text: name });
  }
  return name;
}

/** A spreadsheet's row. A separator between double quotes belongs to its cell. */
export function cellsOf(row: string): string[] {
  const cells = `${row},`.matchAll(/( *"[^"]*" *|[^,;\t]*)[,;\t]/g);
  return Array.from(cells, ([, cell = '']) => bareName(cell));
}

/**
 * Whether these cells are the players' names, in seat order. No colon says so, so what might be a
 * card is a name only beside one that cannot be.
 */
export function areNames(cells: readonly string[], rules: HouseRules): boolean {
  const isName = (cell: string, place: number): boolean => {
    const words = splitWords(cell);
    // "Player 2", in the second seat.
    if (words.length > 1 && words.at(-1) === String(place + 1)) words.pop();
    if (words.some((word) => isShortCard(word) || isLetterAndSuit(word))) return false;
    if (!/\p{L}/u.test(cell) || /[:/|]/.test(cell)) return false;
    return SPELT_IN_RANKS.test(cell) || !looksLikeCards(cell, rules);
  };
  const mayBeName = (cell: string): boolean =>
    /^(jack|[tjqka]{2,})$/i.test(cell) ||
    (isBareRank(cell) && cells.filter(isBareRank).length === 1);
  return cells.some(isName) && cells.every((cell, place) => isName(cell, place) || mayBeName(cell));
}
