// Writes an export file.
import { VERSION, type ExportFile, type SavedResult } from './current.ts';
import type { Directory } from './directory.ts';
import type { Entries } from './entries.ts';
import { FORGOTTEN_SEAT } from './forget.ts';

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
