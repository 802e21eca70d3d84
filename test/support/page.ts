import { signal } from '@preact/signals-core';
import { vi } from 'vitest';
import { newApp } from '../../src/app.ts';
import { TRANSLATIONS } from '../../src/translations.ts';
import { look, sandbox } from './dom.ts';
import { fakeThreads } from './fakes.ts';
import { counting } from './match.ts';
import { newTab } from './storage.ts';

// jsdom lacks these.
Element.prototype.scrollIntoView ??= () => {};
HTMLDialogElement.prototype.showModal ??= function () {
  this.open = true;
};
HTMLDialogElement.prototype.close ??= function () {
  this.open = false;
};

/** Lets the page open its dialog and move the focus, which it does just after drawing. */
export async function settled() {
  for (let step = 0; step < 5; step++) await Promise.resolve();
}

/** The whole page on fakes, wide and with no motion: at a link, a match, or the start. */
export function openPage(at = '', tab = newTab(), changes = {}) {
  const given = { copied: [], downloads: [], threads: fakeThreads() };
  const device = {
    schedule: tab.schedule,
    now: tab.now,
    address: {
      plain: () => 'file:///war/index.html',
      forgetLink() {},
      follow: (router) => router.open(typeof at === 'string' ? at : ''),
    },
    isVisible: signal(true),
    isWide: signal(true),
    fitsWideChart: signal(true),
    prefersReducedMotion: signal(true),
    keys: signal(['A', 'L', 'Q', 'P']),
    locale: 'en-GB',
    installer: signal(null),
    voice: signal(null),
    measure: () => () => {},
    print() {},
    reload: vi.fn(),
    copy: async (text) => void given.copied.push(text),
    download: (name, text, type) => given.downloads.push({ name, text, type }),
    ...changes,
  };
  const translation = signal(TRANSLATIONS.en);
  const app = newApp({
    randomSeed: counting(),
    translation,
    ...tab,
    device,
    threads: given.threads,
  });
  // The page must hear of a saved game, which this tab has already loaded.
  const inHand = typeof at === 'string' ? tab.controller.match && { ...tab.controller.match } : at;
  if (inHand) tab.store.players.register(inHand.players);
  if (inHand) tab.send({ type: 'resume', match: inHand });
  const root = sandbox();
  app.show(root, root);
  // The status is quiet at first.
  tab.pass(100);

  const seen = look(root);
  const press = (...names) => names.forEach((name) => seen.button(name).click());
  /** Chooses Maths, and then some things in its sheet. */
  function chooseMaths(...names) {
    seen.field('Maths').click();
    seen.all('.special [aria-haspopup]')[0].click();
    for (const name of names)
      seen
        .all('dialog label')
        .find((label) => label.textContent.trim().startsWith(name))
        .querySelector('input')
        .click();
    press('Done');
  }
  return { chooseMaths, ...tab, ...app, ...seen, ...given, device, press };
}

/** Chooses files, by their texts, for the last file input on the page, and waits until they are dealt with. */
export async function chooseFile({ all, saved }, ...texts) {
  const input = all('input[type=file]').at(-1);
  const files = texts.map((text, place) => {
    const bytes = new TextEncoder().encode(text);
    return {
      name: `file-${place + 1}.json`,
      size: bytes.length,
      arrayBuffer: async () => bytes.buffer,
    };
  });
  Object.defineProperty(input, 'files', { value: files, configurable: true });
  input.dispatchEvent(new Event('change'));
  await new Promise((resolve) => setTimeout(resolve));
  await edited({ saved });
}

/** Waits until a change has waited for the stored data, been made, and been saved. */
export async function edited({ saved }) {
  for (let step = 0; step < 2; step++) await saved?.();
  await settled();
}
