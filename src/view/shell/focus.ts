import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Navigation } from '../../controller/navigation.ts';
import type { Session } from '../../controller/session.ts';
import { mayShowCards } from '../widgets/courts.ts';
import type { Sheet } from './feature.ts';

/** The default focus goes to the first of these that is in the page. */
const DEFAULT_FOCUS = ['.cover h2', 'h2[data-default-focus]', '[data-default-focus]'];

export function focusDefault(root: Element): void {
  if (root.querySelector('dialog[open]')) return;
  const home = DEFAULT_FOCUS.map((selector) => root.querySelector<HTMLElement>(selector)).find(
    Boolean,
  );
  home?.focus();
  // A caret outlives its field, and Chromium would look for a place for it after every flip.
  if (home?.localName !== 'input' && getSelection()?.isCollapsed) getSelection()?.removeAllRanges();
}

/** Moves the focus as the page changes, and never leaves it on nothing. */
export function keepFocus(
  root: Element,
  navigation: Navigation<Sheet>,
  { playback }: Pick<Session, 'playback'>,
  isWide: ReadonlySignal<boolean>,
): void {
  // Two microtasks, so as to run after any that the drawing itself has queued.
  const soon = (run: () => void): void => queueMicrotask(() => queueMicrotask(run));
  const whenChanged = (read: () => unknown, run: () => void): void =>
    void computed(read).subscribe(() => soon(run));
  // Somebody who is working in the panel keeps the focus.
  const home = (): void => {
    if (!document.activeElement?.closest('.panel')) focusDefault(root);
  };
  const ifLost = (): void => {
    const active = document.activeElement;
    if (active === document.body || active?.closest('dialog:not([open]), [inert]')) home();
  };

  whenChanged(() => navigation.cover.value ?? navigation.screen.value, home);
  whenChanged(() => navigation.dialog.value, ifLost);
  // The table may come later than its screen.
  whenChanged(() => navigation.atTable.value && mayShowCards(), home);
  whenChanged(
    () => navigation.panel.value,
    () => {
      root.querySelector<HTMLElement>('.panel h2')?.focus();
      ifLost();
    },
  );
  // The end and a question both ask for the focus, but must not pull it from somebody who is
  // looking back.
  whenChanged(
    () => [playback.match.value?.id, !!playback.ending.value, playback.isWaiting.value].join(),
    () =>
      playback.frame.peek()?.kind === 'jump' || !navigation.atTable.peek() ? ifLost() : home(),
  );
  // Any move may remove the control that had the focus, and so may a narrower window.
  whenChanged(() => isWide.value, ifLost);
  whenChanged(() => playback.match.value?.cursor, ifLost);
  root.addEventListener('click', ({ target }) =>
    soon(() => (target as Element).isConnected || ifLost()),
  );
}
