// The browser parses a document for each court figure, which would hold up the start or a flip.
import { signal } from '@preact/signals-core';
import figures from 'virtual:court-figures';

/** The figures that have yet to be read ahead, such as "QH". */
export const pendingCourts = signal<readonly string[]>([]);

/** Holding the images keeps them in the browser's memory. */
const images: HTMLImageElement[] = [];

/** A job for each figure, which reads it. Those that are wanted `first` come first. */
export function courtPreloadJobs(first: readonly string[]): (() => void)[] {
  pendingCourts.value = [...new Set([...first, ...Object.keys(figures)])];
  return pendingCourts.value.map((court) => () => {
    images.push(Object.assign(new Image(), { src: figures[court] }));
    pendingCourts.value = pendingCourts.value.filter((each) => each !== court);
  });
}
