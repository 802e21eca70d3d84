import { signal } from '@preact/signals-core';
import type { Schedule } from '../controller/schedule.ts';
import { PAGE_SIZE, type Database, type Found, type Wanted } from './database.ts';
import type { Entries } from './entries.ts';
import type { RecoveryLog } from './recovery-log.ts';

/** Why nothing is being saved. A database that was "lost" did work earlier. */
export type SaveError = 'full' | 'blocked' | 'lost' | 'newer';

export interface SyncParts {
  readonly database: Pick<Database, 'isOpen' | 'read' | 'write' | 'close'>;
  readonly recoveryLog: RecoveryLog;
  /** Tells the other tabs which keys were written. */
  readonly broadcast: (keys: string[]) => void;
  readonly schedule: Schedule;
  /** Waits until the browser has had its chance to draw. */
  readonly yieldToBrowser: () => Promise<unknown>;
}

/** How many milliseconds to wait for the database, and before trying again. */
const TIMEOUT = 5000;
/** A large import is one write, which takes longer. */
const TIMEOUT_PER_ENTRY = 2;

/** Keeps a tab's entries and the database in step, one read or write at a time. */
export class Sync {
  readonly error = signal<SaveError | null>(null);
  /** Whether the answers are still being read, a page at a time. */
  readonly isReading = signal(true);
  /** The keys that this tab has to read again. */
  #stale: readonly string[] | 'all' = 'all';
  /** The key after which the answers are yet to be read. Null once they all have been. */
  #answersAfter: string | null = '';
  #queue = Promise.resolve(true);
  #hasWorked = false;
  #onceRead = (): void => {};
  #cancelRetry = (): void => {};

  constructor(
    private readonly parts: SyncParts,
    private readonly entries: Entries,
    /** Called with whatever the database turns out to hold, and what was asked for. */
    private readonly receive: (found: Found, wanted: Wanted) => void,
  ) {}

  /** Whether everything has been read, the answers too. */
  get isLoaded(): boolean {
    return this.#answersAfter === null && this.parts.database.isOpen;
  }

  get hasWorked(): boolean {
    return this.#hasWorked;
  }

  /** Waits for the first read or the first error, but not for any write. */
  start(): Promise<void> {
    void this.run();
    return new Promise((resolve) => (this.#onceRead = resolve));
  }

  /** Reads what has changed, and writes what is unsaved. Returns whether everything is now saved. */
  run(): Promise<boolean> {
    return (this.#queue = this.#queue.then(() => this.#catchUp()));
  }

  /** Call this when another tab has written. */
  reread(keys: readonly string[] | 'all'): Promise<boolean> {
    this.#stale = keys === 'all' || this.#stale === 'all' ? 'all' : keys.concat(this.#stale);
    return this.run();
  }

  /** Call this when the page is hidden, since it may never be shown again. */
  saveForRecovery(): void {
    const { unsaved } = this.entries;
    if (unsaved.length > 0 && !this.#isLocked()) this.parts.recoveryLog.saveForRecovery(unsaved);
  }

  /** Stops all reading and writing, for data from a newer version. */
  lock(): void {
    this.#report('VersionError');
  }

  /** What a newer version stored is left just as it is, so this error never clears. */
  #isLocked(): boolean {
    return this.error.value === 'newer';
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
    this.error.value = null;
    return true;
  }

  async #exchange(): Promise<void> {
    const { database } = this.parts;
    try {
      while (!this.#isLocked()) {
        // A new connection may be to a database that has been emptied.
        if (!database.isOpen) this.#stale = 'all';
        const stale = this.#stale;
        // A broadcast during the read makes the tab stale again.
        this.#stale = [];
        if (stale === 'all') await this.#readAll();
        else if (stale.length > 0) await this.#read(stale);
        else if (this.entries.unsaved.length > 0) await this.#write();
        else if (this.#answersAfter !== null) await this.#readAnswers(this.#answersAfter);
        else return;
      }
    } catch (error) {
      database.close();
      throw error;
    }
  }

  async #readAll(): Promise<void> {
    await this.#read('the rest');
    this.#answersAfter = '';
    this.isReading.value = true;
  }

  /** One page at a time, so that moves are drawn and saved in between. */
  async #readAnswers(answersAfter: string): Promise<void> {
    await this.parts.yieldToBrowser();
    const keys = [...(await this.#read({ answersAfter })).keys()];
    this.#answersAfter = keys.length < PAGE_SIZE ? null : (keys.at(-1) as string);
    this.isReading.value = this.#answersAfter !== null;
  }

  /** A database can hang, as behind a frozen tab. */
  #inTime(request: Promise<Found>, milliseconds: number): Promise<Found> {
    return new Promise((resolve, reject) => {
      const cancel = this.parts.schedule(() => {
        this.#report('TimeoutError');
        reject(new DOMException('The database did not answer.', 'TimeoutError'));
      }, milliseconds);
      request.finally(cancel).then(resolve, reject);
    });
  }

  async #read(wanted: Wanted): Promise<Found> {
    const found = await this.#inTime(this.parts.database.read(wanted), TIMEOUT);
    this.#hasWorked = true;
    this.receive(found, wanted);
    this.#onceRead();
    return found;
  }

  async #write(): Promise<void> {
    const { unsaved } = this.entries;
    const before = await this.#inTime(
      this.parts.database.write(unsaved),
      TIMEOUT + TIMEOUT_PER_ENTRY * unsaved.length,
    );
    for (const entry of unsaved) this.entries.confirm(entry);
    this.parts.broadcast(unsaved.map(({ key }) => key));
    this.receive(before, []);
  }

  #report(error: string): void {
    this.#onceRead();
    this.isReading.value = false;
    if (this.#isLocked()) return;
    if (error === 'VersionError') this.error.value = 'newer';
    else if (error === 'QuotaExceededError') this.error.value = 'full';
    else this.error.value = this.#hasWorked ? 'lost' : 'blocked';
  }
}
