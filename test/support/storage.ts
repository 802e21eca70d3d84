// This takes the place of the real IndexedDB, so tests.html never touches a player's saves.
import 'fake-indexeddb/auto';
import { signal } from '@preact/signals-core';
import { openDB } from 'idb';
import { expect } from 'vitest';
import { Controller } from '../../src/controller/controller.ts';
import { isStopped } from '../../src/controller/play/match.ts';
import { FIRST_SETTINGS, update } from '../../src/controller/settings.ts';
import { namesOf } from '../../src/messages/players.ts';
import { writeBackup } from '../../src/storage/backup.ts';
import { Database } from '../../src/storage/database.ts';
import { Entries } from '../../src/storage/entries.ts';
import { RecoveryLog } from '../../src/storage/recovery-log.ts';
import { saveMatch } from '../../src/storage/saved-game.ts';
import { Store } from '../../src/storage/store.ts';
import { allVariants } from '../../src/variants/index.ts';
import { inOrder } from '../../src/variants/maths/knowledge.ts';
import { withoutFacts } from '../../src/variants/maths/rules.ts';
import { fakeClock } from './fakes.ts';
import { newDraft, readBackup } from './variants.ts';

let count = 0;
const randomSeed = () => ++count;

/** A stand-in for localStorage, whose own properties are its items. */
function fakeStorage(items) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  });
  return Object.assign(storage, items);
}

/** A browser with an empty database, and these items in localStorage. */
export function fakeBrowser(items = {}) {
  const name = `war-${randomSeed()}`;
  const browser = {
    name,
    local: fakeStorage(items),
    tabs: [],
    /** Where its clock starts from. */
    morning: 0,
    /** Opens a tab, and waits until it has nothing more to write. */
    async open(failures = {}) {
      const tab = newTab(browser, failures);
      await tab.store.open();
      await tab.saved();
      return tab;
    },
    /** Writes straight into the database, as no version of the page would. */
    async put(key, value) {
      await new Database(name).read([]);
      await (await openDB(name)).put('entries', value, key);
    },
    /** Makes version 3's database from its rows. */
    withVersion3: (stores) => browser.withVersion2(stores, undefined, 3),
    /** Makes version 2's database from its stores' rows. Returns the connection, closed or not. */
    async withVersion2(stores, callbacks, version = 2) {
      const upgrade = (database) => {
        for (const [name, rows] of Object.entries(stores)) {
          const store = database.createObjectStore(name);
          for (const [key, value] of rows) store.put(value, key);
        }
      };
      const database = await openDB(name, version, { upgrade, ...callbacks });
      if (!callbacks) database.close();
      return database;
    },
  };
  return browser;
}

/**
 * While `fails.write` or `fails.read` names an error, that is thrown. Reading waits for the promise
 * `fails.slow`. A `lost` connection fails until it is closed. A `deaf` tab hears no news.
 */
export function newTab(browser = fakeBrowser(), fails = {}) {
  const { schedule, pass, now } = fakeClock();
  const [controller, settings] = [new Controller(schedule), signal(FIRST_SETTINGS)];
  const database = new Database(browser.name);
  for (const how of ['read', 'write']) {
    database[how] = async (what) => {
      if (fails.slow) await fails.slow;
      if (fails[how] || fails.lost) throw new DOMException('', fails[how] ?? 'UnknownError');
      return Database.prototype[how].call(database, what);
    };
  }
  database.close = () => {
    fails.lost = false;
    Database.prototype.close.call(database);
  };
  const id = String(randomSeed());
  const variants = allVariants(
    (id) => store.answers.of(id),
    () => store.results.all.value,
  );
  const store = new Store({
    ...{ variants, controller, settings, database, schedule },
    // Every tab has the one clock, which moves on whenever it is read.
    entries: new Entries(id, () => browser.morning + 1000 * randomSeed()),
    yieldToBrowser: async () => {},
    recoveryLog: new RecoveryLog(() => browser.local, id),
    broadcast(keys) {
      for (const other of browser.tabs)
        if (other !== tab && !other.deaf) other.store.sync.reread(keys);
    },
  });
  const tab = {
    ...{
      browser,
      variants,
      controller,
      settings,
      store,
      database,
      fails,
      schedule,
      pass,
      now,
      deaf: false,
    },
    send: (...moves) => moves.forEach((move) => controller.send(move)),
    change: (changes) => update(settings, changes),
    saved: () => store.sync.run(),
    results: () => store.results.all.value,
    error: () => store.sync.error.value,
    exported: () => writeBackup(store.backup),
    /** Imports files by their texts, and returns the report. */
    async import(texts, restore = false) {
      const files = texts.map((text) => readBackup(new TextEncoder().encode(text)).value);
      let report;
      await store.edit(() => (report = store.import(files, restore)));
      return report;
    },
    people: () => store.players.directory.value.people,
    names: () =>
      tab
        .people()
        .map(({ name }) => name)
        .sort(),
    named: (name) => store.players.directory.value.named(name),
    answersOf: (name) => inOrder(store.answers.of(tab.named(name)?.id)),
    close() {
      store.sync.saveForRecovery();
      browser.tabs = browser.tabs.filter((other) => other !== tab);
      fails.read = fails.write = 'InvalidStateError';
    },
  };
  browser.tabs.push(tab);
  return tab;
}

/** A new device that has imported a file, and taken on its game and settings. */
export async function restoredFrom(text) {
  const tab = await fakeBrowser().open();
  await tab.import([text]);
  await tab.store.edit(() => tab.store.adopt(readBackup(new TextEncoder().encode(text)).value));
  return tab;
}

/** A match, the settings or a result, with version 1's words for its players and questions. */
export function asVersion1(stored) {
  // Version 1's settings had the numbers deck among the house rules. It is now the way's.
  const hadNumbers = stored.theme && stored.way === 'whoWins' && stored.rules.deck === '2-A';
  const rules = hadNumbers && { ...stored.rules, deck: 'A-10', aces: 'low' };
  const way = stored.variant?.name ?? stored.way;
  return {
    ...stored,
    ...(rules && { rules }),
    names: namesOf(stored.players),
    computer: stored.players[1].computer,
    guessing: way === 'whoWins',
    guesses: stored.practice?.answers ?? {},
  };
}

/** Checks that a tab holds all that a version 2 export file does. */
export function expectWhole(tab, file) {
  const [{ match }, settings, results, { damaged }] = [
    tab.controller,
    tab.settings.value,
    tab.results(),
    tab.store.backup,
  ];
  const { stopped, ...game } = file.game;
  const { ask, rules, ...rest } = file.settings;
  const next = newDraft(signal(settings)).nextGame.value;
  expect({ ask: next.rules.ask ?? 'nothing', rules: withoutFacts(next.rules) }).toMatchObject({
    ask,
    rules,
  });
  expect(isStopped(match)).toBe(stopped);
  const byId = (one, other) => one.id.localeCompare(other.id);
  expect({
    game: { ...saveMatch(match), players: match.players },
    settings,
    damaged,
    results: results.toSorted(byId),
  }).toMatchObject({
    game,
    settings: rest,
    damaged: file.damaged,
    results: file.results.toSorted(byId),
  });
}
