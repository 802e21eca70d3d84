import './view/base.css';
import './platform/oldest-browser.ts';
import { computed, effect, signal } from '@preact/signals-core';
import { newApp } from './app.ts';
import { Controller } from './controller/controller.ts';
import { FIRST_SETTINGS } from './controller/settings.ts';
import { bestLanguage } from './messages/languages.ts';
import { language, t } from './messages/messages.ts';
import { askToKeepSaves, thisBrowser } from './platform/device.ts';
import { nameIcon } from './platform/icon-name.ts';
import { whileIdle, yieldToBrowser } from './platform/idle.ts';
import { lazy, LAZY_PARTS } from './platform/lazy.ts';
import { keepOffline } from './platform/offline.ts';
import { otherTabs } from './platform/other-tabs.ts';
import { soundOf } from './platform/sounds.ts';
import { play, SOUND_JOBS, wakeSpeaker } from './platform/speaker.ts';
import { keepAwake } from './platform/wake-lock.ts';
import { webThreads } from './simulation/web-threads.ts';
import { Database } from './storage/database.ts';
import { Entries } from './storage/entries.ts';
import { RecoveryLog } from './storage/recovery-log.ts';
import { Store } from './storage/store.ts';
import { TRANSLATIONS } from './translations.ts';
import { allVariants } from './variants/index.ts';
import { TITLE_COURTS } from './view/start/title-picture.ts';
import { courtPreloadJobs } from './view/widgets/courts.ts';

function randomSeed(): number {
  // Zero is not a deal number.
  return crypto.getRandomValues(new Uint32Array(1))[0] || randomSeed();
}

const device = thisBrowser();
const controller = new Controller(device.schedule);
const settings = signal(FIRST_SETTINGS);
const tab = randomSeed().toString(36);
const variants = allVariants(
  (id) => store.answers.of(id),
  () => store.results.all.value,
);
const store: Store = new Store({
  variants,
  controller,
  settings,
  entries: new Entries(tab, Date.now),
  database: new Database('war'),
  recoveryLog: new RecoveryLog(() => localStorage, tab),
  broadcast: otherTabs((keys) => void store.sync.reread(keys)),
  schedule: device.schedule,
  yieldToBrowser,
});
const worker = lazy(() => import('./simulation/worker.ts?worker&inline'));
const threads = {
  start: webThreads(async () => {
    await worker.load();
    if (!worker.value) throw new Error(t().loading.failed);
    return new worker.value.default();
  }),
  count: navigator.hardwareConcurrency || 2,
};
const translation = computed(
  () => TRANSLATIONS[bestLanguage([settings.value.language, ...navigator.languages])],
);
const app = newApp({
  controller,
  settings,
  randomSeed,
  variants,
  store,
  device,
  threads,
  translation,
});

effect(() => void (document.documentElement.dataset.theme = settings.value.theme));
effect(() => {
  language.value = translation.value.value ?? language.peek();
  document.documentElement.lang = language.peek().language;
  document.title = language.peek().war;
  nameIcon(language.peek());
});
keepAwake(
  navigator.wakeLock,
  () => app.autoplay.on.value && !!app.onTable.value && device.isVisible.value,
);
app.playback.frame.subscribe((frame) => {
  const sound = frame && settings.value.sound && soundOf(frame);
  if (sound) void yieldToBrowser().then(() => play(sound));
  if (frame?.kind === 'deal') askToKeepSaves();
});
for (const type of ['pointerup', 'keydown']) {
  addEventListener(type, () => settings.value.sound && wakeSpeaker(), { capture: true });
}

// A page that comes back from the browser's history has missed what other tabs did.
addEventListener('pageshow', ({ persisted }) => persisted && void store.sync.reread('all'));
addEventListener('pagehide', () => store.sync.saveForRecovery());
// A phone may end a hidden page with no warning.
device.isVisible.subscribe((isVisible) => isVisible || store.sync.saveForRecovery());

// Nothing is drawn until what was saved has been loaded, and then the player's language.
void store.open().then(async () => {
  await translation.value.load();
  // Each of these loads some of the browser's language data, which Deal would wait for.
  const formats = [() => new Intl.Locale('en').maximize(), () => t().cards(1), () => t().list([])];
  const sounds = settings.value.sound ? SOUND_JOBS : [];
  const parts = LAZY_PARTS.map((part) => () => part.preload());
  whileIdle([...courtPreloadJobs(TITLE_COURTS), ...formats, ...sounds, ...parts]);
  app.show(document.getElementById('game') as HTMLElement, window);
  // Where a worker is refused, as in a private window, the game still plays with a network.
  keepOffline({ ...device, ...app, save: () => store.sync.run() }).catch(() => {});
});
