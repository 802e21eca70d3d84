import { computed, signal } from '@preact/signals-core';
import { cleanName, nameKey } from '../formats/names.ts';
import { namesOf } from '../messages/players.ts';
import { seatsWhere, type Seat } from '../rules/seats.ts';
import type { Fact } from '../variants/maths/facts.ts';
import { factsToPractise, type Work } from '../variants/maths/progress/knowledge.ts';
import { answersOf, type Answer, type MathsMatch } from '../variants/maths/questions.ts';
import type { Entry } from './current.ts';
import type { Entries } from './entries.ts';
import { ANSWERS, keyOfWork } from './keys.ts';

/** A child is the same child, whatever the case or the spacing of their name. */
export function keyOfChild(name: string): string {
  return nameKey(cleanName(name) ?? '');
}

/** Every named child's first answers, among a tab's entries. They only ever grow, until forgotten. */
export class Answers {
  readonly #changes = signal(0);

  /** The oldest first. */
  readonly all = computed(() => {
    if (this.#changes.value === 0) return [];
    const all = this.entries.under(ANSWERS).map(({ value }) => value as Work);
    return all.sort((one, other) => one.time - other.time || one.seat - other.seat);
  });

  constructor(private readonly entries: Entries) {}

  of(name: string): Work[] {
    const child = keyOfChild(name);
    return this.all.value.filter((work) => keyOfChild(work.name) === child);
  }

  toPractise(players: MathsMatch['players'], seat: Seat): Fact[] {
    return players[seat].name ? factsToPractise(this.of(namesOf(players)[seat])) : [];
  }

  /** Keeps whichever answer is new since `before`. */
  follow(before: MathsMatch, match: MathsMatch): void {
    if (match.practice?.answers === before.practice?.answers) return;
    for (const work of this.#workIn(match)) {
      const old = new Set(answersOf(before, work.seat as Seat).map(({ at }) => at));
      this.add([{ ...work, answers: work.answers.filter(({ at }) => !old.has(at)) }]);
    }
  }

  /** For a game from before answers were kept. Nothing that was forgotten comes back this way. */
  adopt(match: MathsMatch): void {
    this.add(this.#workIn(match).filter((work) => !this.entries.get(keyOfWork(work))));
  }

  /** The answers here stay as they are, and any others join them. */
  add(all: readonly Work[]): void {
    for (const work of all) {
      const held = this.entries.get(keyOfWork(work))?.value as Work | null | undefined;
      const known = new Set(held?.answers.map(({ at }) => at));
      const fresh: Answer[] = work.answers.filter(({ at }) => !known.has(at));
      if (fresh.length > 0)
        this.entries.change(keyOfWork(work), {
          ...(held ?? work),
          answers: [...(held?.answers ?? []), ...fresh],
        });
    }
    this.#refresh();
  }

  /** Takes in entries from elsewhere. A tab that was behind must not write another's answers away. */
  receive(news: readonly Entry[]): void {
    const works = news.filter(({ key }) => key.startsWith(ANSWERS));
    if (works.length === 0) return;
    const beaten = works.filter((entry) => {
      const held = this.entries.get(entry.key);
      return entry.value && held?.value && held !== entry;
    });
    this.add(beaten.map(({ value }) => value as Work));
  }

  forget(name: string): void {
    for (const work of this.of(name)) this.entries.change(keyOfWork(work), null);
    this.#refresh();
  }

  #refresh(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }

  #workIn(match: MathsMatch): Work[] {
    const { id, players } = match;
    return seatsWhere(players, ({ name, computer }) => name && !computer).map((seat) => ({
      id,
      seat,
      name: namesOf(players)[seat],
      time: this.entries.timeFor(keyOfWork({ id, seat })),
      answers: answersOf(match, seat),
    }));
  }
}
