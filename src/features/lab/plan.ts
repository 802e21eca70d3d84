import { batch, signal } from '@preact/signals-core';
import type { RandomSeed } from '../../controller/play/new-match.ts';
import { update } from '../../controller/settings.ts';
import { attempt, type Parsed, type Problem } from '../../formats/input-error.ts';
import { readWholeNumber } from '../../formats/numbers.ts';
import { STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import { MAX_DEAL_NUMBER } from '../../rules/random.ts';
import { MAX_GAMES } from '../../simulation/tally.ts';
import type { Experiment } from './experiment.ts';
import { t } from './messages/index.ts';
import { ruleSetsFor, type Question } from './questions.ts';

/** A number as it was typed, and why it was refused. */
export interface Typed {
  readonly text: string;
  readonly problem?: Problem | undefined;
}

/** What the Lab is asked to play. */
export class LabPlan {
  readonly ruleSets = signal<readonly HouseRules[]>([STANDARD]);
  readonly question = signal<Question | null>(null);
  readonly games = signal<Typed>({ text: '100000' });
  readonly from = signal<Typed>({ text: '1' });
  /** How many times the player has asked for an answer, which is then brought into view. */
  readonly asked = signal(0);

  constructor(
    private readonly experiment: Pick<Experiment, 'run' | 'clear'>,
    private readonly randomSeed: RandomSeed,
  ) {}

  /** The two numbers, if both can be read. */
  get size(): { games: number; from: number } | undefined {
    const [games, from] = this.#read();
    return games.ok && from.ok ? { games: games.value, from: from.value } : undefined;
  }

  /** Returns whether the run started. If not, the fields say why. */
  start(): boolean {
    const { size } = this;
    const [games, from] = this.#read();
    update(this.games, { problem: games.ok ? undefined : games.problem });
    update(this.from, { problem: from.ok ? undefined : from.problem });
    if (size) this.experiment.run(this.ruleSets.value, size.games, size.from);
    return !!size;
  }

  run(): void {
    if (this.start()) this.asked.value++;
  }

  newSample(): void {
    // There are always enough deals after it for the largest run.
    this.from.value = { text: String(1 + (this.randomSeed() % (MAX_DEAL_NUMBER - MAX_GAMES))) };
    this.run();
  }

  /** Results never stand under rules that did not give them. */
  choose(ruleSets: readonly HouseRules[]): void {
    batch(() => {
      this.experiment.clear();
      this.ruleSets.value = ruleSets;
      this.question.value = null;
    });
  }

  ask(question: Question): void {
    batch(() => {
      this.choose(ruleSetsFor(question));
      this.question.value = question;
      this.run();
    });
  }

  #read(): [games: Parsed<number>, from: Parsed<number>] {
    const read = ({ text }: Typed, most: number): Parsed<number> =>
      attempt(() => readWholeNumber(t().ungrouped(text), null, most));
    const games = read(this.games.value, MAX_GAMES);
    return [games, read(this.from.value, MAX_DEAL_NUMBER - (games.ok ? games.value : 1) + 1)];
  }
}
