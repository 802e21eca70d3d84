// The export file.
import * as v from 'valibot';
import type { Match } from '../controller/play/match.ts';
import type { Settings } from '../controller/settings.ts';
import { decode } from '../formats/decode.ts';
import { attempt, InputError, type Parsed } from '../formats/input-error.ts';
import type { Work } from '../variants/maths/progress/knowledge.ts';
import { check, parseJson, versionOf } from './checks.ts';
import { FILE, VERSION, type Damaged, type SavedResult } from './current.ts';
import { migrate } from './migrations.ts';
import { loadMatch, saveMatch, type StoredVariant } from './saved-game.ts';

export const MAX_BACKUP_BYTES = 50_000_000;

/** Everything that War stores. */
export interface Backup {
  readonly match: Match | null;
  readonly settings: Settings;
  readonly results: readonly SavedResult[];
  readonly answers: readonly Work[];
  readonly damaged: readonly Damaged[];
}

/** Every version has these, which tells ours from another program's. */
const OURS = v.object({ version: v.unknown(), settings: v.unknown(), results: v.unknown() });
const STARTS_LIKE_OURS = /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"settings"/;

export function writeBackup({ match, settings, results, answers, damaged }: Backup): string {
  const game = match && saveMatch(match);
  return JSON.stringify({
    version: VERSION,
    settings,
    game,
    results,
    answers,
    damaged,
  });
}

/** One byte more than `MAX_BACKUP_BYTES` is enough of a file to refuse it. */
export function parseBackup(bytes: Uint8Array, variants: readonly StoredVariant[]): Parsed<Backup> {
  if (bytes.length > MAX_BACKUP_BYTES) return { ok: false, problem: { code: 'export-too-long' } };
  return attempt(() => {
    const data = readJson(decode(bytes));
    const { game, ...rest } = check(FILE, migrate(data, versionOf(data, VERSION)));
    return { ...rest, match: game && loadMatch(game, variants) };
  });
}

function readJson(text: string): unknown {
  const data = parseJson(text);
  if (v.is(OURS, data)) return data;
  const broken = STARTS_LIKE_OURS.test(text);
  throw new InputError({ code: broken ? 'cut-short' : 'not-an-export' });
}
