import { signal, type ReadonlySignal } from '@preact/signals-core';
import type { Schedule } from '../controller/schedule.ts';
import { t } from '../messages/messages.ts';
import { Address } from './address.ts';
import { installer, type Installer } from './installing.ts';
import { keyLetters } from './keyboard.ts';
import { worksOffline } from './offline.ts';
import { ownVoice, type Voice } from './voice.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that the page needs from the browser besides the DOM, so that specs can fake it. */
export interface Device {
  readonly schedule: Schedule;
  /** Milliseconds on a clock that is never put back. */
  readonly now: () => number;
  readonly address: Pick<Address, 'plain' | 'forgetLink' | 'follow'>;
  readonly isVisible: ReadonlySignal<boolean>;
  /** Whether there is room for every button. */
  readonly isWide: ReadonlySignal<boolean>;
  /** Whether the flowchart can be read whole, beside the table or on paper. */
  readonly fitsWideChart: ReadonlySignal<boolean>;
  /** Whether the game was opened from a home screen. */
  readonly isInstalled: boolean;
  readonly prefersReducedMotion: ReadonlySignal<boolean>;
  /** The letter on each player's key. */
  readonly keys: ReadonlySignal<readonly string[]>;
  /** The browser's own, whatever the page's language. */
  readonly locale: string;
  readonly installer: ReadonlySignal<Installer>;
  readonly voice: ReadonlySignal<Voice | null>;
  /** Reports an element's size and the player's size of text, now and whenever it is resized. */
  readonly measure: (element: Element, onResize: (size: Size, rem: number) => void) => () => void;
  readonly copy: (text: string) => Promise<void>;
  readonly download: (name: string, text: string, type: string) => void;
  readonly print: () => void;
  readonly reload: () => void;
}

export function thisBrowser(): Device {
  return {
    schedule(run, milliseconds) {
      const timer = setTimeout(run, milliseconds);
      return () => clearTimeout(timer);
    },
    now: () => performance.now(),
    address: new Address(window),
    isVisible: following(document, 'visibilitychange', () => !document.hidden),
    isWide: matching('(min-width: 56em) and (min-height: 32em)'),
    fitsWideChart: matching(
      'print, (min-width: 72em) and (min-height: 37em) and (orientation: landscape)',
    ),
    isInstalled: matchMedia('(display-mode: standalone)').matches,
    prefersReducedMotion: matching('(prefers-reduced-motion: reduce)'),
    keys: keyLetters(window),
    locale: navigator.language,
    installer: installer(window, worksOffline),
    voice: ownVoice(window, () => t().language),
    measure(element, onResize) {
      const rem = (): number => parseFloat(getComputedStyle(element).fontSize);
      const observer = new ResizeObserver(([entry]) => entry && onResize(entry.contentRect, rem()));
      observer.observe(element);
      return () => observer.disconnect();
    },
    // Over plain HTTP there is no clipboard, and this rejects.
    copy: async (text) => navigator.clipboard.writeText(text),
    print: () => print(),
    reload: () => location.reload(),
    download(name, text, type) {
      const href = URL.createObjectURL(new Blob([text], { type }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}

function following<T>(source: EventTarget, event: string, read: () => T): ReadonlySignal<T> {
  const state = signal(read());
  source.addEventListener(event, () => (state.value = read()));
  return state;
}

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  return following(media, 'change', () => media.matches);
}

/** Asks the browser not to delete saves to make room. Firefox would interrupt the game to ask. */
export function askToKeepSaves(): void {
  // Over plain HTTP there is no `storage`.
  const { storage, userAgent } = navigator as Partial<Navigator>;
  if (!userAgent?.includes('Firefox/')) storage?.persist().catch(() => {});
}
