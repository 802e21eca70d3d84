import { batch, signal, type Signal } from '@preact/signals-core';
import type { Controller } from '../controller/controller.ts';
import { isUnderWay, type Match } from '../controller/play/match.ts';
import { FIRST_SETTINGS, update, type Settings } from '../controller/settings.ts';
import { nameKey } from '../formats/names.ts';
import type { Participant } from '../messages/players.ts';
import type { Game } from '../rules/game.ts';
import { bySeat } from '../rules/seats.ts';
import { Answers } from './answers.ts';
import { backupOf } from './backup.ts';
import type { Entry, ExportFile, SavedGame, SavedPlayer, SavedSettings } from './current.ts';
import type { Found, Wanted } from './database.ts';
import type { Person } from './directory.ts';
import type { Entries } from './entries.ts';
import { forget, isNamedIn, withoutForgotten } from './forget.ts';
import { importFiles, type ImportReport } from './import.ts';
import { DEVICE_KEY, GAME_KEY, keyOfSetting, partOf } from './keys.ts';
import { Players } from './players.ts';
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

/** Saves the match, the settings and the results as they change, and shows what other tabs save. */
export class Store {
  readonly sync: Sync;
  readonly validator: Validator;
  readonly players: Players;
  readonly results: Results;
  readonly answers: Answers;
  /** An unfinished game that gave way to a later one, though nobody at this page chose that. */
  readonly dropped = signal<Match | null>(null);
  /** Whether something like a Forget has been made, but only in this page. */
  readonly hasUnsavedEdit = signal(false);
  /** The ids of the games that this page has had in hand. */
  readonly #met = new Set<string>();
  /** Kept so that another tab's move does not mean playing every turn again. */
  #lastLoaded: Game | undefined;
  #isShown = false;

  constructor(private readonly parts: StoreParts) {
    const { controller, settings, entries, variants } = parts;
    this.players = new Players(
      entries,
      variants.flatMap(({ levels }) => levels ?? []),
    );
    this.results = new Results(entries, this.players.directory);
    this.answers = new Answers(entries, this.players.directory);
    this.sync = new Sync(parts, entries, (found, wanted) => this.#receive(found, wanted));
    this.validator = new Validator({
      entries,
      tryGame: (saved) => this.#replay(saved),
      foundNewer: () => this.sync.lock(),
    });

    controller.listen((match, { type }, before) => {
      this.#met.add(match.id);
      if (type === 'resume' || type === 'follow') return;
      if (type === 'deal') {
        this.dropped.value = null;
        this.players.register(match.players);
      } else if (before) this.results.follow(before, match);
      entries.change(GAME_KEY, saveMatch(match));
      void parts.yieldToBrowser().then(() => this.sync.run());
    });
    settings.subscribe((now) => {
      const changed = differences(now, this.#settings());
      for (const [name, value] of changed) entries.change(keyOfSetting(name), value);
      if (changed.length > 0) void this.sync.run();
    });
    this.sync.error.subscribe((error) => error ?? (this.hasUnsavedEdit.value = false));
    this.players.directory.subscribe(() => this.#renameSeats());
  }

  /** Tells this device's export files from another's. */
  get deviceId(): string {
    const { entries } = this.parts;
    if (!entries.get(DEVICE_KEY)) entries.change(DEVICE_KEY, entries.tab.slice(-4));
    return entries.get(DEVICE_KEY)?.value as string;
  }

  get backup(): ExportFile {
    const { entries, controller, settings } = this.parts;
    return backupOf(entries, this.players.directory.value, {
      settings: settings.value as SavedSettings,
      game: controller.match && saveMatch(controller.match),
      results: this.results.saved.value,
    });
  }

  /** Waits until everything is loaded, or it is plain that the database will not say. */
  async open(): Promise<void> {
    await this.sync.start();
    if (!this.sync.hasWorked) this.#recover(new Map());
    this.#isShown = true;
  }

  /** Makes this the game in hand. Returns whether everything is saved. */
  resume(match: Match): Promise<boolean> {
    this.dropped.value = null;
    this.parts.entries.change(GAME_KEY, saveMatch(match));
    this.parts.controller.send({ type: 'resume', match });
    return this.sync.run();
  }

  /** Makes some changes once everything is loaded, and saves them in one transaction. Returns whether that worked. */
  async edit(change: () => void): Promise<boolean> {
    if (!this.sync.isLoaded) await this.sync.run();
    batch(change);
    const isSaved = await this.sync.run();
    this.hasUnsavedEdit.value = !isSaved;
    return isSaved;
  }

  /** Call it within `edit`, like the next three. */
  import(files: readonly ExportFile[], restore = false): ImportReport {
    const { players, results, answers } = this;
    return importFiles(files, { players, results, answers, entries: this.parts.entries }, restore);
  }

  /** Takes on the settings and any game of a file that has been imported. */
  adopt({ settings, game, players }: ExportFile): void {
    const directory = this.players.directory.value;
    const ids = new Map(players.map(({ id, name }) => [nameKey(name), id]));
    // The file's Sam may be "Sam 2" here, or forgotten.
    const seats = settings.players.map((seat) => {
      const id = ids.get(nameKey(seat.name ?? ''));
      return id ? { ...seat, name: directory.withId(id)?.name ?? null } : seat;
    });
    // The file's deal text may name somebody who is forgotten here.
    const { dealText } = this.parts.settings.value;
    this.parts.settings.value = { ...settings, players: seats, dealText };
    if (game) void this.resume(this.#load(game));
  }

  rename(person: Person, name: string): void {
    this.#retype(person, name);
    this.players.change(person, { name });
  }

  forget(person: Person): void {
    this.#retype(person, null);
    const { settings } = this.parts;
    if (person.records.some((record) => isNamedIn(settings.value.dealText || '', record)))
      update(settings, { dealText: false });
    forget(person, { ...this.parts, results: this.results, answers: this.answers });
  }

  /** A match with its players as they are now called, and without any that are forgotten. */
  current(match: Match): Match {
    const saved = saveMatch(match);
    const seats = this.players.directory.value.seated(match.id, saved.players);
    const looks = (seats: readonly Participant[]): string =>
      JSON.stringify(seats.map(({ id, name, animal }) => [id, name, animal]));
    return looks(seats) === looks(match.players) ? match : this.#load(saved);
  }

  #renameSeats(): void {
    const { controller, entries } = this.parts;
    this.dropped.value &&= this.current(this.dropped.value);
    const match = controller.match && this.current(controller.match);
    if (!match || match === controller.match) return;
    if (match.players.some(({ forgotten }) => forgotten))
      entries.change(GAME_KEY, saveMatch(match));
    controller.send({ type: 'resume', match });
  }

  /** Changes a person's name where it is typed into the start form. */
  #retype(person: Person, name: string | null): void {
    const { settings } = this.parts;
    const directory = this.players.directory.value;
    const players = settings.value.players.map((seat) => {
      const isThem =
        directory.named(seat.name) === person || directory.withId(seat.animalFor ?? '') === person;
      if (!isThem) return seat;
      return name ? { ...seat, name } : { name: null, computer: seat.computer };
    });
    update(settings, { players });
  }

  #receive(found: Found, wanted: Wanted): void {
    batch(() => {
      if (wanted === 'the rest') this.#dropCleared(found);
      this.#show(this.validator.takeStored(found));
      if (wanted === 'the rest') this.#recover(found);
    });
  }

  /** If somebody has cleared the site's data, only the game in play and the settings are saved again. */
  #dropCleared(stored: Found): void {
    const seated = this.parts.controller.match?.players.map(({ id = '' }) => `players/${id}`) ?? [];
    const { entries } = this.parts;
    const missing = entries.saved.filter((key) => !stored.has(key));
    // The answers are read later, so only another missing key shows that they have gone too.
    if (missing.every((key) => partOf(key) === 'answers')) return;
    const isWanted = (key: string): boolean =>
      key === GAME_KEY || partOf(key) === 'settings' || seated.includes(key);
    for (const key of missing) {
      if (isWanted(key)) entries.markUnsaved(key);
      else entries.drop(key);
    }
  }

  #recover(stored: Found): void {
    this.parts.recoveryLog.take(stored, (key, text, read) => {
      const fresh = this.validator.take(key, text, () => read(this.#knownPlayers()));
      this.#show(fresh ?? []);
      return fresh !== null;
    });
  }

  #knownPlayers(): SavedPlayer[] {
    return this.players.directory.value.people.map(({ name, records }) => ({
      ...records[0],
      name,
    }));
  }

  #show(fresh: readonly Entry[]): void {
    const settings = this.#settings();
    if (differences(settings, this.parts.settings.peek()).length > 0)
      this.parts.settings.value = settings;
    this.answers.receive(fresh);
    const game = fresh.find(({ key, value }) => key === GAME_KEY && value);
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
    const directory = this.players.directory.value;
    const game = withoutForgotten(saved, directory);
    return { ...this.#replay(game), players: bySeat(...directory.seated(game.id, game.players)) };
  }

  #replay(saved: SavedGame): Match {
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
