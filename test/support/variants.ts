import { Draft } from '../../src/controller/setup/draft.ts';
import { parseLink } from '../../src/controller/setup/link.ts';
import { nameKey } from '../../src/formats/names.ts';
import { parseBackup } from '../../src/storage/parse-backup.ts';
import { loadMatch } from '../../src/storage/saved-game.ts';
import { allVariants } from '../../src/variants/index.ts';

/** Every variant, on a device where nobody has anything to practise. */
export const VARIANTS = allVariants(
  () => [],
  () => [],
);

export const variantNamed = (wanted) => VARIANTS.find(({ name }) => name === wanted);

export const readLink = (link) => parseLink(link, VARIANTS);

export const readBackup = (bytes) => parseBackup(bytes, VARIANTS);
export const newDraft = (settings, playerNamed = () => undefined) =>
  new Draft(settings, VARIANTS, playerNamed);

const names = new Map();

/** In these specs a name always has the same id. */
export function withId(player) {
  if (!player.name) return player;
  const id = Array.from(nameKey(player.name), (letter) => letter.codePointAt(0).toString(36))
    .join('')
    .slice(0, 40);
  names.set(id, player.name);
  return { id, ...player };
}

/** Loads a saved game, and puts the names back, as the store would. */
export function readMatch(saved, known) {
  const named = ({ players, practice, ...rest }) => ({
    ...rest,
    players: players.map((each) => ({ ...each, name: names.get(each.id) ?? null })),
    ...(practice && { practice: { ...practice, earlier: practice.earlier.map(named) } }),
  });
  return named(loadMatch(saved, VARIANTS, known));
}
