// The export file.
import * as v from 'valibot';
import { decode } from '../formats/decode.ts';
import { attempt, InputError, type Parsed } from '../formats/input-error.ts';
import { check, parseJson, versionOf } from './checks.ts';
import { FILE, VERSION, type ExportFile, type SavedResult } from './current.ts';
import type { Directory } from './directory.ts';
import type { Entries } from './entries.ts';
import { FORGOTTEN_SEAT } from './forget.ts';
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

export function writeBackup({ settings, ...rest }: ExportFile): string {
  return JSON.stringify({ version: VERSION, settings, ...rest });
}

/** Everything that may leave the device. Nothing in it points at a forgotten player. */
export function backupOf(
  entries: Entries,
  directory: Directory,
  inHand: Pick<ExportFile, 'settings' | 'game' | 'results'>,
): ExportFile {
  const known = (id: string | null, time = Infinity): string | null =>
    id !== null && directory.withId(id) && !directory.isForgotten(id, time) ? id : null;
  const withKnownSeats = <T extends Pick<SavedResult, 'players'>>(game: T, time?: number): T => ({
    ...game,
    players: game.players.map((seat) =>
      known(seat.player, time) === seat.player ? seat : FORGOTTEN_SEAT,
    ),
  });
  const { settings, game, results } = inHand;
  return {
    settings,
    game,
    players: entries.list('players').map(withoutHere),
    links: entries.list('links').map(withoutHere),
    transfers: entries
      .list('transfers')
      .map((each) => withoutHere({ ...each, player: known(each.player) })),
    results: results.map((result) => withKnownSeats(result, result.time)),
    answers: entries.list('answers').map((set) => ({ ...set, player: known(set.player) })),
    damaged: entries.list('damaged'),
  };
}

/** A choice, as any other device sees it. */
export function withoutHere<T extends { here?: true }>(choice: T): T {
  const copy = { ...choice };
  delete copy.here;
  return copy;
}

function readJson(text: string): unknown {
  const data = parseJson(text);
  if (v.is(OURS, data)) return data;
  const broken = STARTS_LIKE_OURS.test(text);
  throw new InputError({ code: broken ? 'cut-short' : 'not-an-export' });
}
