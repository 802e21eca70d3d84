import { Draft } from '../../src/controller/setup/draft.ts';
import { parseLink } from '../../src/controller/setup/link.ts';
import { parseBackup } from '../../src/storage/backup.ts';
import { loadMatch } from '../../src/storage/saved-game.ts';
import { allVariants } from '../../src/variants/index.ts';

/** Every variant, on a device where nobody has anything to practise. */
export const VARIANTS = allVariants(() => []);

export const variantNamed = (wanted) => VARIANTS.find(({ name }) => name === wanted);

export const readLink = (link) => parseLink(link, VARIANTS);
export const readMatch = (saved, known) => loadMatch(saved, VARIANTS, known);
export const readBackup = (bytes) => parseBackup(bytes, VARIANTS);
export const newDraft = (settings) => new Draft(settings, VARIANTS);
