import type { Pile } from '../rules/card.ts';
import { CHOICES, type HouseRules } from '../rules/house-rules.ts';
import { mapSeats, type BySeat } from '../rules/seats.ts';
import { letterFor, looksLikeCards } from './foreign-cards.ts';
import { attempt, InputError, type Parsed, type Problem, type Where } from './input-error.ts';
import { columns } from './layouts/columns.ts';
import { counted } from './layouts/counted.ts';
import type { LayoutReader, NamedPile } from './layouts/layout.ts';
import { lists } from './layouts/lists.ts';
import { namedRows } from './layouts/named-rows.ts';
import { rows } from './layouts/rows.ts';
import { startsLikeTitle, wordsOn } from './layouts/title.ts';
import { readPiles, writePile, type Passage } from './piles.ts';
import { isOnlyCards, readCard, splitWords } from './written-cards.ts';

export const MAX_DEAL_BYTES = 64 * 1024;

/** Where the text could have meant something else. */
export type Warning =
  | { readonly code: 'title-is-cards'; readonly where: Where }
  | {
      readonly code: 'ambiguous';
      readonly asRows: string;
      readonly asOther: string;
      readonly rowsWin: boolean;
    };

export interface DealText {
  readonly piles: BySeat<Pile>;
  /** Empty where the text gives none. */
  readonly names: BySeat<string>;
  readonly title: Passage | null;
  readonly warnings: readonly Warning[];
}

export const TOO_LONG = { ok: false, problem: { code: 'deal-too-long' } } as const;
const LINE_ENDS = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

const withWords = (lines: readonly Passage[]): Passage[] =>
  lines.filter((line) => wordsOn(line).length > 0);

/** Only lists care about a line that holds nothing but brackets. */
const otherLayouts: LayoutReader = (lines, rules) => {
  const worded = withWords(lines);
  return (
    lists(lines, rules) ??
    counted(worded, rules) ??
    columns(worded, rules) ??
    namedRows(worded, rules)
  );
};

export function parseDealText(text: string, rules: HouseRules): Parsed<DealText> {
  const tooLong =
    text.length > MAX_DEAL_BYTES || new TextEncoder().encode(text).length > MAX_DEAL_BYTES;
  return tooLong ? TOO_LONG : readDeal(text, rules);
}

export function writeDealText(piles: BySeat<Pile>): string {
  return piles.map((pile) => writePile(pile)).join('\n');
}

function readDeal(text: string, rules: HouseRules): Parsed<DealText> {
  const withPlainMarks = text.replace(/[：／｜]/g, (mark) => mark.normalize('NFKC'));
  const asRows = attempt(() => read(text, () => null, rules, checkCount));
  if (!asRows.ok) return attempt(() => read(withPlainMarks, otherLayouts, rules, checkCount));
  // Columns for another number of players cannot be played, but may well be what was meant.
  const other = attempt(() => read(withPlainMarks, otherLayouts, rules));
  if (!other.ok) return asRows;

  const [inRows = '', inOther = ''] = [asRows.value, other.value].map(({ piles }) =>
    piles.map((pile) => writePile(pile)).join(' / '),
  );
  if (inRows === inOther) return asRows;
  // For two players plain rows win, so that no newer layout changes what a text has meant.
  const rowsWin = rules.players === 2 || other.value.piles.length !== rules.players;
  const warning = { code: 'ambiguous', asRows: inRows, asOther: inOther, rowsWin } as const;
  return { ok: true, value: { ...(rowsWin ? asRows : other).value, warnings: [warning] } };
}

function read(
  text: string,
  layout: LayoutReader,
  rules: HouseRules,
  check?: typeof checkCount,
): DealText {
  const lines = text
    .split(LINE_ENDS)
    .map((line, index) => ({ text: line, where: index + 1 }))
    .filter((line) => !wordsOn(line)[0]?.startsWith('#'));
  const { title, found } = findPiles(lines, layout, rules);
  const written = found.map(({ cards }) => cards);
  for (const passage of written.flat()) checkLanguage(passage, rules);
  check?.(found, rules);
  const titleIsCards = title && isOnlyCards(title.text, rules);
  return {
    piles: readPiles(written, rules),
    names: mapSeats(found, ({ name }) => name),
    title,
    warnings: titleIsCards ? [{ code: 'title-is-cards', where: title.where }] : [],
  };
}

/** In `layout` if they are in it, and otherwise in rows. */
function findPiles(
  lines: readonly Passage[],
  layout: LayoutReader,
  rules: HouseRules,
): { title: Passage | null; found: NamedPile[] } {
  const whole = layout(lines, rules);
  const worded = withWords(lines);
  const [title, ...rest] = worded;
  if (!whole && title && startsLikeTitle(worded, rules)) {
    const found = layout(lines.slice(lines.indexOf(title) + 1), rules) ?? rows(rest);
    if (found.length >= rules.players) return { title, found };
  }
  return { title: null, found: whole ?? rows(worded) };
}

/** Foreign cards upset the layout, so they are refused before its piles are counted. */
function checkLanguage({ text, where }: Passage, rules: HouseRules): void {
  for (const word of looksLikeCards(text, rules) ? splitWords(text) : []) {
    const letter = readCard(word, rules) ? undefined : letterFor(word);
    if (letter) throw new InputError({ code: 'foreign-card', where, text: word, letter });
  }
}

function checkCount(found: readonly NamedPile[], { players }: HouseRules): void {
  if (found.length === players) return;
  const odd = found[players] ?? found.at(-1);
  if (!odd) throw new InputError({ code: 'no-piles', players });
  throw new InputError({
    code: 'pile-count',
    where: odd.cards[0].where,
    found: found.length,
    players,
  });
}

/** How many players it would take to play a text that has the wrong number of piles, if any can. */
export function playersFor(problem: Problem): HouseRules['players'] | undefined {
  return CHOICES.players.find(
    (players) => problem.code === 'pile-count' && problem.found === players,
  );
}
