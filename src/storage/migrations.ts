// The chain that the database, localStorage and the export file all go through.
import type { SavedPlayer } from './current.ts';
import { migrate1To2 } from './migrate-1-to-2.ts';
import { migrate2To3 } from './migrate-2-to-3.ts';
import { migrate3To4 } from './migrate-3-to-4.ts';

/** Each checks any part of a save against its own version, and returns it in the next. */
const STEPS = [migrate1To2, migrate2To3, migrate3To4];

/**
 * A save of any earlier version, in version `to`. The caller checks it against that schema. `known`
 * are the players of the device that the save is from, if it is this one.
 */
export function migrate(
  save: unknown,
  version: number,
  known: readonly SavedPlayer[] = [],
  to = STEPS.length + 1,
): unknown {
  return STEPS.slice(version - 1, to - 1).reduce<unknown>(
    (older, step) => step(older, known),
    save,
  );
}
