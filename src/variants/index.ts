import { CLASSIC, QUICK } from '../controller/setup/presets.ts';
import type { AppVariant } from './app-variant.ts';
import { mathsVariants, type AnswersOf } from './maths/maths.ts';
import { tactics } from './tactics/tactics.ts';

/** The only list of the ways to play, in the order of their tiles. The standard game is first. */
export function allVariants(answersOf: AnswersOf): AppVariant[] {
  return [CLASSIC, QUICK, tactics, ...mathsVariants(answersOf)];
}
