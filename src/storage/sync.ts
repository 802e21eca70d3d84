import { signal } from '@preact/signals-core';
import type { Schedule } from '../controller/schedule.ts';
import type { Database, Found, Wanted } from './database.ts';
import type { Entries } from './entries.ts';
import type { RecoveryLog } from './recovery-log.ts';

/** Why nothing is being saved. A database that was "lost" did work earlier. */
export type SaveError = 'full' | 'blocked' | 'lost' | 'newer';

export interface SyncParts {
  readonly database: Pick<Database, 'isOpen' | 'read' | 'write' | 'close'>;
  readonly recoveryLog: RecoveryLog;
  /** Tells the other tabs which keys were written. */
  readonly tell: (keys: string[]) => void;
  readonly schedule: Schedule;
  /** Waits until the browser has had its chance to draw. */
  readonly yieldToBrowser: () => Promise<unknown>;
}

/** How many milliseconds to wait for a reading, and before trying again. */
const TIMEOUT = 5000;

/** Keeps a tab's entries and the database in step, one read or write at a time. */
export class Sync {
  readonly trouble = signal<SaveError | null>(null);
  /** The keys that this tab has to read again. */
  #stale: readonly string[] | 'all' = 'all';
  #queue = Promise.resolve(true);
  #hasWorked = false;
  #onceRead = (): void => {};
  #cancelRetry = (): void => {};

  constructor(
    private readonly parts: SyncParts,
    private readonly entries: Entries,
    /** Is given whatever the database turns out to hold, and what was asked for. */
    private readonly receive: (found: Found, wanted: Wanted) => void,
  ) {}

  get hasWorked(): boolean {
    return this.#hasWorked;
  }

  /** Waits for the first reading or the first trouble, but not for any writing. */
  start(): Promise<void> {
    void this.run();
    return new Promise((resolve) => (this.#onceRead = resolve));
  }

  /** Reads any news, and writes what is unsaved. Returns whether everything is now saved. */
  run(): Promise<boolean> {
    return (this.#queue = this.#queue.then(() => this.#catchUp()));
  }

  /** For when another tab has written. */
  hear(keys: readonly string[] | 'all'): Promise<boolean> {
    this.#stale = keys === 'all' || this.#stale === 'all' ? 'all' : keys.concat(this.#stale);
    return this.run();
  }

  /** For when the page is hidden, since it may never be shown again. */
  saveForRecovery(): void {
    const { unsaved } = this.entries;
    if (unsaved.length > 0 && !this.#isLocked()) this.parts.recoveryLog.saveForRecovery(unsaved);
  }

  /** What a newer version stored is left just as it is, so that trouble never ends. */
  #isLocked(): boolean {
    return this.trouble.value === 'newer';
  }

  async #catchUp(): Promise<boolean> {
    this.#cancelRetry();
    try {
      // A connection that has been lost is mended by a new one.
      await this.#exchange().catch(() => this.#exchange());
    } catch (error) {
      this.#report((error as Error).name);
      if (!this.#isLocked())
        this.#cancelRetry = this.parts.schedule(() => void this.run(), TIMEOUT);
      return false;
    }
    if (this.#isLocked()) return false;
    this.parts.recoveryLog.remove();
    this.trouble.value = null;
    return true;
  }

  async #exchange(): Promise<void> {
    const { database } = this.parts;
    try {
      while (!this.#isLocked()) {
        // A new connection may be to a database that has been emptied.
        if (!database.isOpen) this.#stale = 'all';
        const stale = this.#stale;
        // StatusProps that comes during the reading makes the tab stale again.
        this.#stale = [];
        if (stale === 'all') await this.#readAll();
        else if (stale.length > 0) await this.#read(stale);
        else if (this.entries.unsaved.length > 0) await this.#write();
        else return;
      }
    } catch (error) {
      database.close();
      throw error;
    }
  }

  async #readAll(): Promise<void> {
    this.entries.markAllDirty();
    await this.#read('the rest');
    await this.parts.yieldToBrowser();
    await this.#read('answers');
  }

  async #read(wanted: Wanted): Promise<void> {
    const cancel = this.parts.schedule(() => this.#report('TimeoutError'), TIMEOUT);
    const found = await this.parts.database.read(wanted).finally(cancel);

    this.#hasWorked = true;
    this.receive(found, wanted);
    this.#onceRead();
  }

  async #write(): Promise<void> {
    const { unsaved } = this.entries;
    const before = await this.parts.database.write(unsaved);
    for (const entry of unsaved) this.entries.confirm(entry);
    this.parts.tell(unsaved.map(({ key }) => key));
    this.receive(before, []);
  }

  #report(error: string): void {
    this.#onceRead();
    if (this.#isLocked()) return;
    if (error === 'VersionError') this.trouble.value = 'newer';
    else if (error === 'QuotaExceededError') this.trouble.value = 'full';
    else this.trouble.value = this.#hasWorked ? 'lost' : 'blocked';
  }
}
