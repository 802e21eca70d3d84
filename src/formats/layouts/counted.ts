import { InputError } from '../input-error.ts';
import type { Passage } from '../piles.ts';
import { cardWords, splitWords } from '../written-cards.ts';
import type { LayoutReader, NamedPile } from './layout.ts';

/** For each pile a count, and then that many cards, one a line, as programming puzzles give them. */
export const counted: LayoutReader = (lines) => {
  const oneALine = lines.every(({ text }) => cardWords(text, false).length === 1);
  if (!oneALine || lines.length < 4 || !countIn(lines[0] as Passage)) return null;

  const piles: NamedPile[] = [];
  for (let next = 0; next < lines.length;) {
    const line = lines[next] as Passage;
    const count = countIn(line);
    const cards = lines.slice(next + 1, next + 1 + count);
    if (count === 0) throw new InputError({ ...line, code: 'not-a-count' });
    if (cards.length < count)
      throw new InputError({ code: 'short-count', where: line.where, count, found: cards.length });
    piles.push({ name: '', cards: [{ ...line, text: '' }, ...cards] });
    next += 1 + count;
  }
  return piles;
};

/** Zero if the line is not a number. */
function countIn({ text }: Passage): number {
  return Number(/^\d+$/.exec(splitWords(text).join(' ')));
}
