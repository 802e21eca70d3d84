import { batch, signal, type Signal } from '@preact/signals-core';
import type { Controller } from '../controller/controller.ts';
import { isUnderWay, type Match } from '../controller/play/match.ts';
import { FIRST_SETTINGS, type Settings } from '../controller/settings.ts';
import type { Game } from '../rules/game.ts';
import { Answers } from './answers.ts';
import type { Backup } from './backup.ts';
import type { Damaged, Entry, SavedGame } from './current.ts';
import type { Found, Wanted } from './database.ts';
import type { Entries } from './entries.ts';
import { GAME_KEY, keyOfDamaged, keyOfSetting } from './keys.ts';
import { Results } from './results.ts';
import { loadMatch, saveMatch, type StoredVariant } from './saved-game.ts';
import { Sync, type SyncParts } from './sync.ts';
import { Validator } from './validator.ts';

export interface StoreParts extends SyncParts {
  readonly controller: Controller;
  readonly settings: Signal<Settings>;
  readonly entries: Entries;
  readonly variants: readonly StoredVariant[];
}

/** Makes entries of the match, the settings and the results, and shows those that come from elsewhere. */
export class Store {
  readonly sync: Sync;
  readonly validator: Validator;
  readonly results: Results;
  readonly answers: Answers;
  /** An unfinished game that gave way to a later one, though nobody at this page chose that. */
  readonly dropped = signal<Match | null>(null);
  /** The ids of the games that this page has had in hand. */
  readonly #met = new Set<string>();
  /** Kept so that another tab's move does not mean playing every turn again. */
  #lastLoaded: Game | undefined;
  #isShown = false;

  constructor(private readonly parts: StoreParts) {
    const { controller, settings, entries } = parts;
    this.results = new Results(entries);
    this.answers = new Answers(entries);
    this.sync = new Sync(parts, entries, (found, wanted) => this.#receive(found, wanted));
    this.validator = new Validator({
      entries,
      tryGame: (saved) => this.#load(saved),
      foundNewer: () => (this.sync.trouble.value = 'newer'),
    });

    controller.listen((match, { type }, before) => {
      this.#met.add(match.id);
      if (type === 'resume' || type === 'follow') return;
      if (type === 'deal') this.dropped.value = null;
      else if (before) {
        this.results.follow(before, match);
        this.answers.follow(before, match);
      }
      entries.change(GAME_KEY, saveMatch(match));
      void parts.yieldToBrowser().then(() => this.sync.run());
    });
    settings.subscribe((now) => {
      const changed = differences(now, this.#settings());
      for (const [name, value] of changed) entries.change(keyOfSetting(name), value);
      if (changed.length > 0) void this.sync.run();
    });
  }

  get damaged(): Damaged[] {
    return this.parts.entries.under('damaged/').map(({ value }) => value as Damaged);
  }

  /** Waits until everything is loaded, or it is plain that the database will not say. */
  async open(): Promise<void> {
    await this.sync.start();
    if (!this.sync.hasWorked) this.#takeLeftovers(new Map());
    this.#isShown = true;
  }

  /** Makes this the game in hand. Returns whether everything is saved. */
  resume(match: Match): Promise<boolean> {
    this.dropped.value = null;
    this.parts.entries.change(GAME_KEY, saveMatch(match));
    this.parts.controller.send({ type: 'resume', match });
    return this.sync.run();
  }

  /** It all goes into one transaction. Returns whether that was saved. */
  restore({ match, settings, results, answers, damaged }: Backup): Promise<boolean> {
    const { entries, controller } = this.parts;
    this.results.add(results);
    this.answers.add(answers);
    if (match) this.answers.adopt(match);
    for (const each of damaged) entries.change(keyOfDamaged(each), each);
    this.parts.settings.value = settings;

    const inFile = results.find(({ id }) => id === match?.id && id === controller.match?.id);
    const hasEndedSince =
      inFile && inFile !== this.results.of(inFile.id) && !isUnderWay(controller.match);
    return match && !hasEndedSince ? this.resume(match) : this.sync.run();
  }

  /** Returns whether that was saved. */
  forget(child: string): Promise<boolean> {
    this.answers.forget(child);
    return this.sync.run();
  }

  /** Returns whether that was saved. */
  clearResults(): Promise<boolean> {
    this.results.clear();
    return this.sync.run();
  }

  #receive(found: Found, wanted: Wanted): void {
    const { controller } = this.parts;
    batch(() => {
      this.#show(this.validator.takeStored(found));
      if (wanted === 'the rest') this.#takeLeftovers(found);
      if (wanted === 'answers' && controller.match) this.answers.adopt(controller.match);
    });
  }

  #takeLeftovers(stored: Found): void {
    this.parts.recoveryLog.take(stored, (key, text, read) => {
      const news = this.validator.take(key, text, read);
      this.#show(news ?? []);
      return news !== null;
    });
  }

  #show(news: readonly Entry[]): void {
    const settings = this.#settings();
    if (differences(settings, this.parts.settings.peek()).length > 0)
      this.parts.settings.value = settings;
    if (news.some(({ key }) => key.startsWith('results/'))) this.results.refresh();
    this.answers.receive(news);
    const game = news.find(({ key, value }) => key === GAME_KEY && value);
    if (game) this.#showGame(game);
  }

  /** Of the game in hand and another, the later stays. The other is never dropped in silence. */
  #showGame(entry: Entry): void {
    const { controller, entries } = this.parts;
    const [inHand, match] = [controller.match, this.#load(entry.value as SavedGame)];
    if (entry === entries.get(GAME_KEY)) {
      controller.send({ type: this.#isShown ? 'follow' : 'resume', match });
      if (this.#isShown && inHand?.id !== match.id && isUnderWay(inHand))
        this.dropped.value = inHand;
    } else if (!this.#met.has(match.id) && isUnderWay(match)) {
      this.#met.add(match.id);
      this.dropped.value = match;
    }
  }

  #load(saved: SavedGame): Match {
    const match = loadMatch(saved, this.parts.variants, this.#lastLoaded);
    this.#lastLoaded = match.game;
    return match;
  }

  #settings(): Settings {
    const held = Object.entries(FIRST_SETTINGS).map(([name, first]: [string, unknown]) => [
      name,
      this.parts.entries.get(keyOfSetting(name))?.value ?? first,
    ]);
    return Object.fromEntries(held) as Settings;
  }
}

function differences(settings: Settings, from: Settings): [name: string, value: unknown][] {
  return Object.entries(settings).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(from[name as keyof Settings]),
  );
}
