// The people who have played here before, each remembered by name with their animal.
import { cleanName, nameKey } from '../../formats/names.ts';
import type { Animal, Participant } from '../../messages/players.ts';

export interface Regular {
  readonly name: string;
  readonly animal?: Animal | undefined;
}

/** Enough for a school's classes to share a tablet. */
const MOST = 200;

export function regularNamed(
  regulars: readonly Regular[],
  typed: string | null,
): Regular | undefined {
  const name = cleanName(typed ?? '');
  return name ? regulars.find((each) => nameKey(each.name) === nameKey(name)) : undefined;
}

/** Puts the named people among some players first. */
export function remembering(
  regulars: readonly Regular[],
  players: readonly Participant[],
): Regular[] {
  const people = players.flatMap(({ name, computer, animal }) =>
    name && !computer ? { name, ...(animal && { animal }) } : [],
  );
  const all = new Map<string, Regular>();
  for (const each of [...people, ...regulars]) {
    if (!all.has(nameKey(each.name))) all.set(nameKey(each.name), each);
  }
  return [...all.values()].slice(0, MOST);
}

/** Those who are not seated now. Results from before there were regulars have `others`. */
export function unseated(
  regulars: readonly Regular[],
  others: readonly Participant[],
  seated: readonly Participant[],
): Regular[] {
  const everyone = remembering(
    [],
    [...regulars.map((each) => ({ ...each, computer: false })), ...others],
  );
  const here = remembering([], seated);
  return everyone.filter(({ name }) => !regularNamed(here, name));
}
