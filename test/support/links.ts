import { variantFor } from '../../src/controller/setup/link.ts';
import { setup } from './cards.ts';
import { VARIANTS } from './variants.ts';

/** A set-up as a link holds it. */
export const withVariant = (setup) => ({ ...setup, variant: variantFor(setup.rules, VARIANTS) });
export const nextGame = (...how) => withVariant(setup(...how));
