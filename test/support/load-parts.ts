// Runs before the specs, so that they find every lazy part loaded, as a page does once it has been idle.
import '../../src/app.ts';
import { LAZY_PARTS } from '../../src/platform/lazy.ts';
import '../../src/translations.ts';

export const partsLoaded = Promise.all(LAZY_PARTS.map((part) => part.load()));
