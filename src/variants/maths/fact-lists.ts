// A lesson that lists its facts, as in the link "facts=7x8,6x9". Chat apps leave letters alone, but not + or *.
import { groupBy } from '../../formats/group-by.ts';
import { InputError } from '../../formats/input-error.ts';
import { answerTo } from '../../rules/arithmetic.ts';
import type { FactSet } from './fact-sets.ts';
import { isNegative, keyOfFact, type Fact } from './facts.ts';
import { EACH } from './rules.ts';

const SIGNS = { sum: 'p', difference: 'm', product: 'x', quotient: 'd' } as const;

const LIST_LENGTH = { least: 2, most: 30 };
/** With fewer facts than this, too many turns are ties. */
const ENOUGH = 6;

/** Returns null if the text does not look like a list at all. A fact that is repeated counts once. */
export function readList(text: string): FactSet | null {
  if (!/^-?\d+[pmxd]/.test(text)) return null;
  const facts = text.split(',').map(readFact);
  const list = [...groupBy(facts, keyOfFact).values()].map(([first]) => first as Fact);
  const { operation } = facts[0] as Fact;
  const { least, most } = LIST_LENGTH;
  if (
    list.length < least ||
    list.length > most ||
    list.some((fact) => fact.operation !== operation)
  )
    throw new InputError({ code: 'bad-list', least, most });
  return { operation, list };
}

function readFact(text: string): Fact {
  const [, x, sign, y] = /^(-?\d{1,3})([pmxd])(-?\d{1,3})$/.exec(text) ?? [];
  const operation = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).find(
    (each) => SIGNS[each] === sign,
  );
  // Adding 0 turns -0 into 0.
  const fact = operation && { operation, x: Number(x) + 0, y: Number(y) + 0 };
  if (!fact || !canBeListed(fact)) throw new InputError({ code: 'not-a-fact', text });
  return fact;
}

export function writeList(list: readonly Fact[]): string {
  return list
    .map(({ operation, x, y }) => `${x}${SIGNS[operation as keyof typeof SIGNS]}${y}`)
    .join();
}

/** The facts that a set or two playing cards can ask, and so that the hints can draw. */
export function canBeListed(fact: Fact): boolean {
  const { operation, x, y } = fact;
  const within = (least: number, most: number, ...numbers: number[]): boolean =>
    numbers.every((number) => Number.isInteger(number) && number >= least && number <= most);
  if (operation === 'quotient') return within(1, 12, y, answerTo(fact));
  if (isNegative(fact)) return within(1, 10, Math.abs(x), Math.abs(y));
  if (operation === 'difference') return within(0, 14, y, answerTo(fact));
  return within(operation === 'sum' ? 0 : 1, 14, x, y);
}

/** A game's worth of the first of some facts, all of one operation, filled up with their nearest neighbours. */
export function lessonOf(missed: readonly Fact[]): FactSet | null {
  const wanted = missed.filter(canBeListed).slice(0, EACH.usual);
  const list = new Map(wanted.map((fact) => [keyOfFact(fact), fact]));
  // A Map's iterator also visits what is added meanwhile, so this works outwards.
  for (const fact of list.values())
    for (const neighbour of neighboursOf(fact))
      if (list.size < ENOUGH && !list.has(keyOfFact(neighbour)))
        list.set(keyOfFact(neighbour), neighbour);
  return wanted[0] ? { operation: wanted[0].operation, list: [...list.values()] } : null;
}

/** 56 ÷ 7 has the neighbours of 7 × 8. None has a zero, and none brings in negative numbers. */
function neighboursOf(fact: Fact): Fact[] {
  const { operation, x, y } = fact;
  const [table, times] = [y, operation === 'quotient' ? answerTo(fact) : x];
  const pairs = [
    [times - 1, table],
    [times + 1, table],
    [times, table - 1],
    [times, table + 1],
  ] as const;
  return pairs
    .map(([a, b]) => ({ operation, x: operation === 'quotient' ? a * b : a, y: b }))
    .filter(
      (each) =>
        canBeListed(each) && each.x !== 0 && each.y !== 0 && isNegative(each) === isNegative(fact),
    );
}
