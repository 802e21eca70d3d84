import { Cell } from '../controller/cell.ts';
import type { Controller } from '../controller/controller.ts';
import type { Match } from '../controller/match.ts';
import type { Settings } from '../controller/settings.ts';
import { Refusal } from '../text/refusal.ts';
import {
  FromNewerVersion,
  GAME,
  readStored,
  RESULT,
  SETTINGS,
  writeStored,
  type SavedResult,
} from './format.ts';
import { resultOf } from './records.ts';
import { fromSaved, toSaved } from './saved-game.ts';
import type { Shelf } from './shelf.ts';

/** Keeps the match, the settings and the results on the shelf, and in step with other tabs. */
export class Store {
  readonly results = new Cell<readonly SavedResult[]>([]);
  /** Says that something was set aside. Empty if nothing was. */
  readonly damage = new Cell('');
  readonly #resultsByKey = new Map<string, SavedResult>();
  #loadedSettings: Settings | null = null;

  constructor(
    private readonly shelf: Shelf,
    private readonly controller: Controller,
    private readonly settings: Cell<Settings>,
  ) {
    controller.listen((match, { type }, before) => {
      if (type === 'resume') return;
      const result = match.counted && !before?.counted && resultOf(match);
      if (result) this.addResults([result]);
      this.saveMatch(match);
    });
    settings.listen((value) => {
      // Writing back what was just read could undo another tab's next change.
      if (value !== this.#loadedSettings) shelf.set('settings', writeStored(value));
    });
  }

  /** Reads what is under a key that another tab has changed, or with no key, everything. */
  load(key?: string): void {
    if (!key || key === 'settings') this.#loadSettings();
    if (!key || key.startsWith('result:')) this.#loadResults(key ? [key] : this.#resultKeys());
    if (!key || key === 'game') this.#loadMatch();
  }

  saveMatch(match: Match): void {
    this.shelf.set('game', writeStored(toSaved(match)));
  }

  /** Each result has its own key, so two tabs can never overwrite each other's. */
  addResults(results: readonly SavedResult[]): void {
    const keyOf = ({ id }: SavedResult): string => `result:${id}`;
    for (const result of results) {
      const key = keyOf(result);
      if (this.shelf.get(key) === null) this.shelf.set(key, writeStored(result));
    }
    this.#loadResults(results.map(keyOf));
  }

  clearResults(): void {
    const keys = this.#resultKeys();
    for (const key of keys) this.shelf.set(key, null);
    this.#loadResults(keys);
  }

  #loadSettings(): void {
    this.#loadedSettings = this.#read('settings', 'settings', (text) => readStored(SETTINGS, text));
    if (this.#loadedSettings) this.settings.set(this.#loadedSettings);
  }

  /** Of every result on the shelf, and of any that has left it since it was read. */
  #resultKeys(): string[] {
    return [...new Set([...this.shelf.keys('result:'), ...this.#resultsByKey.keys()])];
  }

  #loadResults(keys: readonly string[]): void {
    for (const key of keys) {
      const result = this.#read(key, 'records', (text) => readStored(RESULT, text));
      if (result) this.#resultsByKey.set(key, result);
      else this.#resultsByKey.delete(key);
    }
    this.results.set([...this.#resultsByKey.values()]);
  }

  #loadMatch(): void {
    const known = this.controller.match?.game;
    const match = this.#read('game', 'game', (text) => fromSaved(readStored(GAME, text), known));
    if (match) this.controller.send({ type: 'resume', match });
  }

  #read<T>(key: string, what: string, parse: (text: string) => T): T | null {
    const text = this.shelf.get(key);
    try {
      return text === null ? null : parse(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof FromNewerVersion) {
        this.shelf.lock('what is stored here is from a newer version of War, and is left as it is');
      } else {
        const done = this.#setAside(key, text) ? 'set it aside' : 'left it where it is';
        this.damage.set(`We found damaged data in your saved ${what}, and ${done}.`);
      }
      return null;
    }
  }

  #setAside(key: string, text: string | null): boolean {
    let copy = 1;
    while (this.shelf.get(`damaged:${key}:${copy}`) !== null) copy++;
    const copied = this.shelf.set(`damaged:${key}:${copy}`, text);
    if (!copied) this.shelf.lock('there is no room to set damaged data aside');
    this.shelf.set(key, null);
    return copied;
  }
}
