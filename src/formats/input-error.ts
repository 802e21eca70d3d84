/** A line number, or a key in a link. */
export type Where = number | string;

/** All that can be wrong with what people give us, as codes with details. messages/ has the words. */
export interface Problems {
  'not-a-card': { where: Where; text: string };
  'one-for-ace': { where: Where; text: string };
  'one-for-high-ace': { where: Where; text: string };
  'foreign-card': { where: Where; text: string; letter: string };
  'as-twice': { where: Where; text: string };
  'card-twice': { where: Where; text: string };
  'fifth-of-rank': { where: Where; text: string; rank: number };
  'third-joker': { where: Where; text: string };
  'short-pile': { where: Where; player: number; has: number; needs: number };
  'no-piles': { players: number };
  'pile-count': { where: Where; found: number; players: number };
  'cards-in-name': { where: Where; text: string };
  'cards-as-name': { where: Where; text: string };
  'not-a-count': { where: Where; text: string };
  'short-count': { where: Where; count: number; found: number };
  'deal-too-long': object;
  'empty-file': object;
  'pile-missing': { key: string };
  'pile-extra': { key: string; players: number };
  'empty-link': object;
  'not-a-set': { text: string };
  'not-a-fact': { text: string };
  'bad-list': { least: number; most: number };
  'not-with-facts': { key: string };
  'not-with-choose': { key: string };
  'rival-alone': object;
  /** `key` is a flag or a link's key. It is null for a field, whose label is in view. */
  'not-a-choice': { key: string; text: string; choices: readonly (string | number)[] };
  'not-a-number': { key: string | null; text: string; most: number };
  'export-too-long': object;
  'not-an-export': object;
  'cut-short': object;
  'newer-version': object;
  'bad-field': { field: string };
  'wrong-cards': object;
  unreachable: object;
}

export type Problem<Code extends keyof Problems = keyof Problems> = {
  [Each in Code]: { readonly code: Each } & Readonly<Problems[Each]>;
}[Code];

/** Bad input. */
export class InputError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

export type Parsed<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

/** Runs a parser, and turns an `InputError` that it throws into a result. */
export function attempt<T>(parse: () => T): Parsed<T> {
  try {
    return { ok: true, value: parse() };
  } catch (error) {
    if (error instanceof InputError) return { ok: false, problem: error.problem };
    throw error;
  }
}
