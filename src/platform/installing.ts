import { computed, signal, type ReadonlySignal } from '@preact/signals-core';

/** The browser's own prompt, or "by-hand" on iOS, which has none. Null where there is no way. */
export type Installer = (() => void) | 'by-hand' | null;

interface Offer extends Event {
  prompt(): Promise<unknown>;
}

/** An installed game that needs a network would be a broken promise, so it waits for `worksOffline`. */
export function installer(
  window: Pick<Window, 'navigator' | 'addEventListener'>,
  worksOffline: ReadonlySignal<boolean>,
): ReadonlySignal<Installer> {
  // Only Apple's browsers have `standalone`, and only its phones and tablets have a home screen.
  const { standalone, maxTouchPoints } = window.navigator as Navigator & { standalone?: boolean };
  const way = signal<Installer>(standalone === false && maxTouchPoints > 0 ? 'by-hand' : null);
  window.addEventListener('beforeinstallprompt', (offer) => {
    // The browser's own banner would cover the table.
    offer.preventDefault();
    way.value = () => {
      // An offer can be taken up only once.
      way.value = null;
      void (offer as Offer).prompt();
    };
  });
  window.addEventListener('appinstalled', () => (way.value = null));
  return computed(() => (worksOffline.value ? way.value : null));
}
