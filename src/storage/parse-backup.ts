// Reads an export file.
import * as v from 'valibot';
import { decode } from '../formats/decode.ts';
import { attempt, InputError, type Parsed } from '../formats/input-error.ts';
import { check, parseJson, versionOf } from './checks.ts';
import { FILE, VERSION, type ExportFile } from './current.ts';
import { migrate } from './migrations.ts';
import { loadMatch, type StoredVariant } from './saved-game.ts';

/** About the longest text that a browser can hold, and so more than any export. */
export const MAX_BACKUP_BYTES = 512_000_000;

/** Every version has these, which tells ours from another program's. */
const OURS = v.object({ version: v.unknown(), settings: v.unknown(), results: v.unknown() });
const STARTS_LIKE_OURS = /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"settings"/;

/** The whole file is checked, its game too. */
export function parseBackup(
  bytes: Uint8Array,
  variants: readonly StoredVariant[],
): Parsed<ExportFile> {
  return attempt(() => {
    const data = readJson(decode(bytes));
    const file = check(FILE, migrate(data, versionOf(data, VERSION)));
    if (file.game) loadMatch(file.game, variants);
    return file;
  });
}

function readJson(text: string): unknown {
  const data = parseJson(text);
  if (v.is(OURS, data)) return data;
  const broken = STARTS_LIKE_OURS.test(text);
  throw new InputError({ code: broken ? 'cut-short' : 'not-an-export' });
}
