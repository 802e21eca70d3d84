import { computed, signal } from '@preact/signals-core';
import type { Problem, Problems } from '../formats/input-error.ts';
import { en, type Messages } from './en.ts';

/** Whatever reads this is drawn again when it changes. */
export const language = signal<Messages>(en);

/** The messages, in the player's language. */
export function t(): Messages {
  return language.value;
}

/**
 * Makes the `t` of a feature or a variant, which has its own messages as well as the core's. Only
 * its English is passed in, since a translation comes whole from translations.ts.
 */
export function withMessages<Own>(english: Own): () => Messages & Own {
  const all = computed(() => ({ ...english, ...language.value }));
  return () => all.value;
}

export function explain<Code extends keyof Problems>(problem: Problem<Code>): string {
  const words: { [Each in keyof Problems]: (details: Problem<Each>) => string } = t().problems;
  return words[problem.code](problem);
}
