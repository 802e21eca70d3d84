import * as v from 'valibot';
import type { Match } from '../controller/match.ts';
import type { Settings } from '../controller/settings.ts';
import { decode } from '../text/decode.ts';
import { attempt, type Parsed } from '../text/refusal.ts';
import { GAME, readStored, RESULT, SETTINGS, writeStored, type SavedResult } from './format.ts';
import { fromSaved, toSaved } from './saved-game.ts';

export const MAX_BACKUP_BYTES = 5_000_000;

/** Everything that War stores. */
export interface Backup {
  readonly match: Match | null;
  readonly settings: Settings;
  readonly results: readonly SavedResult[];
}

const FILE = v.object({ settings: SETTINGS, game: v.nullable(GAME), results: v.array(RESULT) });

export function writeBackup({ match, settings, results }: Backup): string {
  return writeStored({ settings, game: match && toSaved(match), results });
}

/** One byte more than `MAX_BACKUP_BYTES` is enough of a file to refuse it. */
export function parseBackup(bytes: Uint8Array): Parsed<Backup> {
  if (bytes.length > MAX_BACKUP_BYTES) return { ok: false, error: 'It is over 5 MB.' };
  return attempt(() => {
    const { game, settings, results } = readStored(FILE, decode(bytes));
    return { match: game && fromSaved(game), settings, results };
  });
}
