import type { BySeat, Seat } from '../rules/seats.ts';

type Part = string | { readonly seat: Seat };

/** Words that have to wait for the names: an article, or the Spanish "y" that is "e" before Isabel. */
type Agreement = (names: BySeat<string>, startsSentence: boolean) => readonly Part[];

/** Words with gaps for the players' names, so that each medium can set a name its own safe way. */
export type Phrase = readonly (Part | Agreement)[];

export function player(seat: Seat): Phrase {
  return [{ seat }];
}

/** A template tag: say`${player(0)} takes ${2} cards`. */
export function say(words: TemplateStringsArray, ...gaps: (Phrase | string | number)[]): Phrase {
  return words.flatMap((text, index) => {
    const gap = gaps[index] ?? [];
    return [text, ...(typeof gap === 'object' ? gap : [String(gap)])];
  });
}

/** The phrase as it is said of these players. */
export function partsOf(phrase: Phrase, names: BySeat<string>): Part[] {
  const parts: Part[] = [];
  for (const part of phrase) {
    if (typeof part !== 'function') parts.push(part);
    else {
      const before = parts.map((each) => (typeof each === 'string' ? each : 'name')).join('');
      parts.push(...part(names, /(^|[.!?])[\s¡¿]*$/.test(before)));
    }
  }
  return parts;
}

export function plainText(phrase: Phrase, names: BySeat<string>): string {
  return partsOf(phrase, names)
    .map((part) => (typeof part === 'string' ? part : names[part.seat]))
    .join('');
}
