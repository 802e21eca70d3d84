import { explainRules } from '../../messages/rule-words.ts';
import {
  changedRules,
  looksForRepeats,
  type HouseRules,
  type RuleName,
} from '../../rules/house-rules.ts';
import type { StepName } from './algorithm.ts';
import type { Arrow } from './arrows.ts';
import { t } from './messages/index.ts';
import type { Visit } from './visits.ts';

/** The steps of the standard game that each house rule changes. */
const CHANGES: Record<RuleName, readonly StepName[]> = {
  players: ['start', 'names', 'deal'],
  deck: ['start'],
  jokers: ['start', 'take'],
  score: ['flip', 'differ'],
  'won-cards': ['take'],
  'war-with': ['fullWar'],
  'face-down': ['fourEach', 'fullWar'],
  'short-war': ['warOver', 'fourEach', 'shortWar', 'oneHasCards', 'gameOver'],
  pickup: ['take'],
  aces: ['take'],
  wins: ['take'],
  'turn-limit': ['gameOver'],
};

/** What the flowchart and the outline mark: the path taken, and where house rules differ. */
export class Trace {
  constructor(
    readonly path: readonly Pick<Visit, 'step' | 'note' | 'values'>[],
    private readonly rules: HouseRules,
  ) {}

  isAt(step: StepName): boolean {
    return this.path.at(-1)?.step === step;
  }

  lastVisit(step: StepName): Trace['path'][number] | undefined {
    return this.path.findLast((visit) => visit.step === step);
  }

  took([from, to]: Arrow): boolean {
    // Every turn but the first starts its path afresh, having come round from the last check.
    const steps = [
      this.path[0]?.step === 'flip' && 'gameOver',
      ...this.path.map(({ step }) => step),
    ];
    return steps.some((step, place) => step === from && steps[place + 1] === to);
  }

  /** How the house rules change a step. Empty if they do not. */
  difference(step: StepName): string {
    const { rules } = this;
    const changed = changedRules(rules).filter((name) => CHANGES[name].includes(step));
    const sentences = changed.map((name) => new Map(explainRules(rules)).get(name) ?? []).flat();
    const noRepeats = step === 'gameOver' && !looksForRepeats(rules);
    return [...sentences, ...(noRepeats ? [t().algorithm.noRepeats] : [])].join(' ');
  }

  classesOf(step: StepName): string {
    return ['step', this.lastVisit(step) && 'taken', this.difference(step) && 'differs']
      .filter(Boolean)
      .join(' ');
  }
}
