import { computed, type ReadonlySignal } from '@preact/signals-core';
import { groupBy } from '../formats/group-by.ts';
import type { Answer, AnswerSet, Entry } from './current.ts';
import type { Directory, Person } from './directory.ts';
import type { Entries } from './entries.ts';
import { partOf } from './keys.ts';

/** Every named child's first answers, among a tab's entries. They only ever grow, until forgotten. */
export class Answers {
  /** Each player's games, the oldest first. */
  readonly byPlayer = computed(() => {
    const directory = this.directory.value;
    const sets = groupBy(this.entries.list('answers'), ({ game, seat, player }) =>
      directory.withId(directory.ownerOf(game, seat, player) ?? ''),
    );
    sets.delete(undefined);
    for (const own of sets.values()) own.sort((one, other) => startOf(one) - startOf(other));
    return sets as Map<Person, AnswerSet[]>;
  });

  /** The order of each id's latest answer, kept so that adding one need not look through them all. */
  readonly #latest = new Map<string | null, number>();

  constructor(
    private readonly entries: Entries,
    private readonly directory: ReadonlySignal<Directory>,
  ) {}

  of(id: string | undefined): readonly AnswerSet[] {
    const person = this.directory.value.withId(id ?? '');
    return (person && this.byPlayer.value.get(person)) ?? [];
  }

  /** Keeps an answer that is given now. It sorts after the player's others, even if the clock was put back. */
  add(game: string, seat: number, player: string, given: Omit<Answer, 'time' | 'order'>): void {
    const ids = this.directory.peek().withId(player)?.records ?? [];
    const time = this.entries.now();
    const order = Math.max(time, ...ids.map(({ id }) => (this.#latest.get(id) ?? 0) + 1));
    this.merge({
      game,
      seat,
      player,
      answers: [{ ...given, time, ...(order > time && { order }) }],
    });
  }

  /** Joins a set to the one that is held for its seat. Returns how many of its answers were new. */
  merge(set: AnswerSet): number {
    const held = this.entries.find('answers', set);
    const answers = held ? union(held.answers, set.answers) : set.answers;
    const player = smallerId(held?.player ?? null, set.player);
    const isSame =
      held?.player === player && answers.every((answer) => held.answers.includes(answer));
    if (!isSame) this.entries.put('answers', { ...set, player, answers });
    this.#noteLatest(set);
    return answers.length - (held?.answers.length ?? 0);
  }

  /** Takes note of entries from the database or another tab. A tab that was behind must not overwrite answers. */
  receive(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (!entry.value || partOf(entry.key) !== 'answers') continue;
      const [set, held] = [entry.value as AnswerSet, this.entries.get(entry.key)];
      if (held?.value && held !== entry) this.merge(set);
      this.#noteLatest(set);
      this.dropForgotten(held?.value as AnswerSet | null);
    }
  }

  /** Removes those of a set's answers that are older than their player's forgetting. */
  dropForgotten(set: AnswerSet | null): void {
    if (!set) return;
    const directory = this.directory.peek();
    const owner = directory.ownerOf(set.game, set.seat, set.player);
    const answers = set.answers.filter(({ time }) => !directory.isForgotten(owner, time));
    if (answers.length === 0) this.entries.remove('answers', set);
    else if (answers.length < set.answers.length) this.entries.put('answers', { ...set, answers });
  }

  #noteLatest({ player, answers }: AnswerSet): void {
    const latest = orderOf(answers.at(-1) as Answer);
    this.#latest.set(player, Math.max(latest, this.#latest.get(player) ?? 0));
  }
}

export function orderOf({ order, time }: Answer): number {
  return order ?? time;
}

function startOf({ answers }: AnswerSet): number {
  return orderOf(answers[0] as Answer);
}

/** Where two files name different ids for one seat, this picks the same one in any order. */
export function smallerId(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other < one) ? other : one;
}

/** One game may be continued on two devices, so one place in it can have two answers. */
function union(held: readonly Answer[], others: readonly Answer[]): Answer[] {
  const identity = ({ at, time, given }: Answer): string => `${at} ${time} ${String(given)}`;
  const all = [
    ...new Map([...others, ...held].map((answer) => [identity(answer), answer])).values(),
  ];
  // An answer from version 2 has no time, and is a copy of any timed one at its place.
  const timed = new Set(all.filter(({ time }) => time > 0).map(({ at }) => at));
  return all
    .filter(({ at, time }) => time > 0 || !timed.has(at))
    .sort(
      (one, other) =>
        orderOf(one) - orderOf(other) ||
        identity(one).localeCompare(identity(other), 'en', { numeric: true }),
    );
}
