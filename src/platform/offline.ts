import { effect, signal, type ReadonlySignal } from '@preact/signals-core';

export interface OfflineParts {
  readonly isVisible: ReadonlySignal<boolean>;
  /** Whether a reload would interrupt nothing. */
  readonly isBetweenGames: ReadonlySignal<boolean>;
  /** Returns whether everything is now saved. */
  readonly save: () => Promise<boolean>;
}

/** True once a service worker has answered, which it can only do with the whole game kept. */
export const worksOffline = signal(false);

const workerOf = (release: string): string => new URL(`sw-${release}.js`, location.href).href;

/** Has the page kept for use with no network, and moves to a new release between games. */
export async function keepOffline({
  isVisible,
  isBetweenGames,
  save,
}: OfflineParts): Promise<void> {
  // Only dist/site/ names its release, and only a secure host may have a worker.
  const release = document.querySelector<HTMLElement>('[data-release]')?.dataset.release;
  if (!release || location.protocol === 'file:' || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const isRunning = (release: string): boolean =>
    serviceWorker.controller?.scriptURL === workerOf(release);
  const isOld = signal(false);

  // The policy lets only the worker ask the host. A failed check is tried again next time.
  const lookForRelease = (): void => serviceWorker.controller?.postMessage('latest release');
  serviceWorker.onmessage = ({ data }: MessageEvent<string>) => {
    worksOffline.value = true;
    if (!isRunning(data)) serviceWorker.register(workerOf(data)).catch(() => {});
  };
  serviceWorker.addEventListener('controllerchange', () => {
    isOld.value = !isRunning(release);
    lookForRelease();
  });
  // A game on a home screen may stay open for weeks.
  isVisible.subscribe((visible) => visible && lookForRelease());

  const registration = await (serviceWorker.controller
    ? serviceWorker.ready
    : serviceWorker.register(workerOf(release)));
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
}
