import { effect, signal, type ReadonlySignal } from '@preact/signals-core';

export interface OfflineParts {
  readonly isVisible: ReadonlySignal<boolean>;
  /** Whether a reload would interrupt nothing. */
  readonly isBetweenGames: ReadonlySignal<boolean>;
  /** Returns whether everything is now saved. */
  readonly save: () => Promise<boolean>;
}

/** Only dist/site/ has a manifest, and only a secure host may have a worker. */
export function isHosted(): boolean {
  const hasManifest = document.querySelector('link[rel=manifest]') !== null;
  return hasManifest && location.protocol !== 'file:' && 'serviceWorker' in navigator;
}

/** Has the page kept for use with no network, and moves to a new release between games. */
export async function keepOffline({
  isVisible,
  isBetweenGames,
  save,
}: OfflineParts): Promise<void> {
  const { serviceWorker } = navigator;
  let current = serviceWorker.controller;
  const isOld = signal(false);
  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker to take over brings the release that is already here.
    if (current) isOld.value = true;
    current = serviceWorker.controller;
  });

  const registration = await serviceWorker.register('sw.js');
  const waiting = signal(registration.waiting);
  const watchInstalling = (): void =>
    registration.installing?.addEventListener(
      'statechange',
      () => (waiting.value = registration.waiting),
    );
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();

  effect(() => {
    if (!isBetweenGames.value) return;
    waiting.value?.postMessage('take over');
    if (isOld.value)
      void save().then((saved) => saved && isBetweenGames.value && location.reload());
  });
  // A game on a home screen may stay open for weeks. A failed check is tried again next time.
  isVisible.subscribe((visible) => {
    if (visible) registration.update().catch(() => {});
  });
}
