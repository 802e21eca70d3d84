import { CLASSIC, QUICK } from '../controller/setup/presets.ts';
import type { GameResult } from '../storage/results.ts';
import type { AppVariant } from './app-variant.ts';
import { mathsVariants, type AnswersOf } from './maths/maths.ts';
import { tacticsVariant } from './tactics/tactics.ts';

/** The only list of the ways to play, in the order of their tiles. The standard game is first. */
export function allVariants(
  answersOf: AnswersOf,
  results: () => readonly GameResult[],
): AppVariant[] {
  return [CLASSIC, QUICK, tacticsVariant(results), ...mathsVariants(answersOf)];
}
