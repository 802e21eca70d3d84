// Players from different devices who have one name. Somebody has to say whether they are one person.
import { groupBy } from '../../formats/group-by.ts';
import { nameKey } from '../../formats/names.ts';
import type { Directory, Person } from '../../storage/directory.ts';

export interface NamesakeQuestion {
  readonly person: Person;
  /** Those whom the person might be. There are several once namesakes are known to differ. */
  readonly candidates: readonly [Person, ...Person[]];
}

/** Every namesake that nobody has answered for yet. */
export function openQuestions({
  people,
  links,
}: Pick<Directory, 'people' | 'links'>): NamesakeQuestion[] {
  const apart = new Set(links.filter(({ same }) => !same).map(({ ids }) => ids.join()));
  const areApart = (one: Person, other: Person): boolean =>
    one.records.some((a) => other.records.some((b) => apart.has([a.id, b.id].sort().join())));

  return [...groupBy(people, ({ records }) => nameKey(records[0].name)).values()].flatMap(
    (namesakes) => {
      const settled: Person[] = [];
      const waiting = namesakes.filter((person) => {
        const isSettled = settled.every((other) => areApart(person, other));
        if (isSettled) settled.push(person);
        return !isSettled;
      });
      return waiting.map((person) => ({
        person,
        candidates: settled.filter((other) => !areApart(person, other)) as [Person],
      }));
    },
  );
}

/** The pairs that "All the same" merges: not where there is a choice, nor two who have played each other. */
export function safeMerges(
  questions: readonly NamesakeQuestion[],
  partnersOf: (person: Person) => readonly string[],
): [Person, Person][] {
  const merged = new Map<Person, string[]>();
  return questions.flatMap(({ person, candidates: [first, ...others] }): [Person, Person][] => {
    const names = merged.get(first) ?? [first.name];
    if (others.length > 0 || names.some((name) => partnersOf(person).includes(name))) return [];
    merged.set(first, [...names, person.name]);
    return [[first, person]];
  });
}
