// The sets of facts that a teacher can choose.
import type { Operation } from '../../rules/card.ts';
import { keyOfFact, type Fact } from './facts.ts';

export type FactSet =
  | { readonly operation: 'compare' | 'sum' | 'difference'; readonly upTo: number }
  | {
      readonly operation: 'product' | 'quotient';
      readonly tables: readonly number[];
      readonly upTo: number;
    }
  | { readonly operation: Operation; readonly only: 'doubles' | 'integers' }
  | { readonly operation: Operation; readonly list: readonly Fact[] };

export const TABLES = numbers(2, 12);

export function numbers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

function pairs(xs: readonly number[], ys: readonly number[]): [number, number][] {
  return xs.flatMap((x) => ys.map((y): [number, number] => [x, y]));
}

/** Each once, in the order that deal numbers depend on. */
export function factsIn(set: FactSet): Fact[] {
  const facts = new Map<string, Fact>();
  for (const [x, y] of termsIn(set)) {
    const fact = { operation: set.operation, x, y };
    if (!facts.has(keyOfFact(fact))) facts.set(keyOfFact(fact), fact);
  }
  return [...facts.values()];
}

function termsIn(set: FactSet): [number, number][] {
  const { operation } = set;
  if ('list' in set) return set.list.map(({ x, y }) => [x, y]);
  if ('only' in set) {
    if (set.only === 'doubles') return numbers(1, 10).map((x) => [x, x]);
    const integers = numbers(-10, 10).filter((x) => x !== 0);
    return pairs(integers, operation === 'compare' ? [0] : integers);
  }
  if ('tables' in set) {
    const times = pairs(set.tables, numbers(1, set.upTo));
    return operation === 'product' ? times : times.map(([table, by]) => [table * by, table]);
  }
  if (operation === 'compare') return pairs(numbers(0, set.upTo), [0]);
  const sums = pairs(numbers(0, 10), numbers(0, 10)).filter(([x, y]) => x + y <= set.upTo);
  return operation === 'sum' ? sums : sums.map(([x, y]) => [x + y, y]);
}
