import { cleanName } from '../../../formats/names.ts';
import { keyOfChild } from '../../../storage/answers.ts';
import type { Work } from './knowledge.ts';

export interface Child {
  /** As it was first spelled. */
  readonly name: string;
  /** The oldest first. */
  readonly work: readonly Work[];
}

/** In alphabetical order, which ranks nobody. */
export function childrenIn(all: readonly Work[], language: string): Child[] {
  const children = new Map<string, { name: string; work: Work[] }>();
  for (const work of all) {
    const key = keyOfChild(work.name);
    const child = children.get(key) ?? { name: cleanName(work.name) ?? '?', work: [] };
    child.work.push(work);
    children.set(key, child);
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...children.values()].sort((one, other) => compare(one.name, other.name));
}
