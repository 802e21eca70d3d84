// The browser parses a document for each court figure, which would hold up the start or a flip.
import { signal } from '@preact/signals-core';
import { lazy } from '../../platform/lazy.ts';
import { SUITS } from '../../rules/card.ts';

/** The address of each figure, by its card, such as "QH". */
export const courtFigures = lazy(async () => (await import('virtual:court-figures')).default);

/** Cards wait for their figures, unless those cannot be loaded. */
export function mayShowCards(): boolean {
  return courtFigures.value !== undefined || courtFigures.hasFailed.value;
}

const COURTS = ['J', 'Q', 'K'].flatMap((rank) => SUITS.map((suit) => rank + suit));

/** The figures that have yet to be read ahead. */
export const pendingCourts = signal<readonly string[]>([]);

/** Holding the images keeps them in the browser's memory. */
const images: HTMLImageElement[] = [];

/** A job that loads the figures, and then one that reads each. Those that are wanted `first` come first. */
export function courtPreloadJobs(first: readonly string[]): (() => unknown)[] {
  pendingCourts.value = [...new Set([...first, ...COURTS])];
  const read = (court: string): void => {
    const src = courtFigures.value?.[court];
    if (src) images.push(Object.assign(new Image(), { src }));
    pendingCourts.value = pendingCourts.value.filter((each) => each !== court);
  };
  return [() => courtFigures.load(), ...pendingCourts.value.map((court) => () => read(court))];
}
