import type { Pile } from '../rules/card.ts';
import { eachSeat, type Pair } from '../rules/seats.ts';
import { readCard } from './cards.ts';
import { decode } from './decode.ts';
import { readPiles, splitWords, writePile, type PileText } from './piles.ts';
import { attempt, quote, Refusal, type Parsed } from './refusal.ts';

export const MAX_DEAL_BYTES = 64 * 1024;
export const IS_TOO_LONG = 'is over 64 KiB, which is far too long for a deal.';

export interface DealText {
  readonly piles: Pair<Pile>;
  /** Empty where the text gives none. */
  readonly names: Pair<string>;
}

interface Line {
  readonly text: string;
  readonly where: string;
}

interface NamedPile extends PileText, Line {
  readonly name: string;
}

const TOO_LONG = `The text ${IS_TOO_LONG}`;
const LINE_ENDS = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const BETWEEN_PILES = /[/|]/;

export function parseDealText(text: string): Parsed<DealText> {
  const tooLong =
    text.length > MAX_DEAL_BYTES || new TextEncoder().encode(text).length > MAX_DEAL_BYTES;
  return tooLong ? { ok: false, error: TOO_LONG } : attempt(() => readDeal(text));
}

/** One byte more than `MAX_DEAL_BYTES` is enough of a file to refuse it. */
export function parseDealFile(bytes: Uint8Array): Parsed<DealText> {
  const tooLong = bytes.length > MAX_DEAL_BYTES;
  return tooLong ? { ok: false, error: TOO_LONG } : attempt(() => readDeal(decode(bytes)));
}

export function writeDealText(piles: Pair<Pile>): string {
  return piles.map((pile) => writePile(pile)).join('\n');
}

function readDeal(text: string): DealText {
  const lines = text
    .split(LINE_ENDS)
    .map((line, index) => ({ text: line, where: `Line ${index + 1}` }))
    .filter(hasContent);
  const [first, second, third] = withoutTitle(lines).flatMap(pilesOn);

  if (!first) throw new Refusal('There are no piles. Write two, a line each or split by "/".');
  if (!second) {
    throw new Refusal(
      `${first.where}: ${quote(first.text)} is only one pile. Write two, a line each or split by "/".`,
    );
  }
  if (third) {
    throw new Refusal(`${third.where}: ${quote(third.text)} makes more than two piles.`);
  }
  const both = [first, second] as const;
  return { piles: readPiles(both), names: eachSeat((seat) => both[seat].name) };
}

function wordsOf({ text }: Line): string[] {
  return text.split(BETWEEN_PILES).flatMap(splitWords);
}

function hasContent(line: Line): boolean {
  const [firstWord] = wordsOf(line);
  return firstWord !== undefined && !firstWord.startsWith('#');
}

/** "Ada: 7" is half cards too, so a line is a title only if two piles follow it. */
function withoutTitle(lines: Line[]): Line[] {
  const [first, ...rest] = lines;
  if (!first || rest.flatMap(pilesOn).length < 2) return lines;
  const words = wordsOf(first);
  return words.filter(readCard).length <= words.length / 2 ? rest : lines;
}

function pilesOn({ text, where }: Line): NamedPile[] {
  return text.split(BETWEEN_PILES).map((pile) => {
    const colon = pile.lastIndexOf(':');
    const name = pile.slice(0, Math.max(colon, 0)).replace(/^[\s,;"'[{]+|[\s"']+$/g, '');
    return { text: pile, where, name, cards: pile.slice(colon + 1) };
  });
}
