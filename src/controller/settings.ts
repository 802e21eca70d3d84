import type { Signal } from '@preact/signals-core';
import type { Participant } from '../messages/players.ts';
import { STANDARD, type HouseRules } from '../rules/house-rules.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

/** How many times faster than a steady player Autoplay goes. */
export const SPEEDS = [0.5, 1, 3, 10] as const;

/** A seat on the start form. */
export interface SeatChoice extends Pick<Participant, 'name' | 'computer' | 'animal'> {
  /** The id of the level that was chosen for a computer. Without one, the variant suggests a level. */
  readonly level?: string | undefined;
  /** The id of the player who was in the seat when `animal` was picked. It becomes theirs at Deal. */
  readonly animalFor?: string | undefined;
}

export const NOBODY: SeatChoice = { name: null, computer: false };

export interface Settings {
  /** As last typed. The house rules say how many of them play. */
  readonly players: SeatChoice[];
  /** The family's house rules. No way, link or example ever changes them. */
  readonly rules: HouseRules;
  /** The name of the chosen variant. */
  readonly way: string;
  /** What was last chosen in Maths and Who wins? It is here since all settings are stored together. */
  readonly maths: {
    /** The name of a set of facts, or "digits" or "fraction". */
    readonly set: string;
    readonly ask: 'nothing' | 'winner' | 'score';
    readonly longer: boolean;
    /** The set for Who wins? */
    readonly compare: string;
  };
  /** The link of a lesson that has been played, and not yet left. */
  readonly lesson: string | null;
  /** The deal text that was last typed. False once Forget has taken it away, since a stored null means no setting. */
  readonly dealText: string | false;
  readonly faceToFace: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly sound: boolean;
  readonly speed: (typeof SPEEDS)[number];
  readonly pauseForWars: boolean;
  /** Whether the lead bar shows the chance of winning in place of the cards held. */
  readonly odds: boolean;
  readonly readAloud: boolean;
  /** Null follows the browser. */
  readonly language: string | null;
}

export const FIRST_SETTINGS: Settings = {
  players: [NOBODY, NOBODY],
  rules: STANDARD,
  way: 'classic',
  maths: { set: 'add-10', ask: 'score', longer: false, compare: 'compare-10' },
  lesson: null,
  dealText: '',
  faceToFace: false,
  theme: 'system',
  sound: true,
  speed: 1,
  pauseForWars: false,
  odds: false,
  readAloud: false,
  language: null,
};

export function update<T>(state: Signal<T>, changes: Partial<T>): void {
  state.value = { ...state.peek(), ...changes };
}
