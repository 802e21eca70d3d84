import { Cell } from '../controller/cell.ts';

/** Chromium shares one storage among all local files. */
export const PREFIX = 'war:';

/** The browser's storage. What it will not take is kept in memory, and offered again later. */
export class Shelf {
  /** Why nothing is being saved. Empty while all is well. */
  readonly trouble = new Cell('');
  /** Null stands for a removal. */
  readonly #unsaved = new Map<string, string | null>();
  #locked = false;

  /** Where storage is blocked, even `open` throws. */
  constructor(private readonly open: () => Storage) {}

  get(key: string): string | null {
    const unsaved = this.#unsaved.get(key);
    return unsaved === undefined ? this.#use((storage) => storage.getItem(PREFIX + key)) : unsaved;
  }

  keys(startingWith: string): string[] {
    const stored = this.#use((storage) =>
      Array.from({ length: storage.length }, (_, place) => storage.key(place) ?? ''),
    );
    const ours = (stored ?? []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()])]
      .filter((key) => key.startsWith(startingWith) && this.get(key) !== null)
      .sort();
  }

  /** Returns whether the text reached the storage. */
  set(key: string, text: string | null): boolean {
    this.#unsaved.set(key, text);
    if (this.#locked) return false;
    for (const [each, unsaved] of this.#unsaved) {
      this.#use((storage) => {
        if (unsaved === null) storage.removeItem(PREFIX + each);
        else storage.setItem(PREFIX + each, unsaved);
        this.#unsaved.delete(each);
      });
    }
    if (this.#unsaved.size === 0) this.trouble.set('');
    return !this.#unsaved.has(key);
  }

  /** From now on, leaves the storage just as it is. */
  lock(why: string): void {
    this.#report(why);
    this.#locked = true;
  }

  #use<T>(action: (storage: Storage) => T): T | null {
    try {
      return action(this.open());
    } catch (error) {
      const full = (error as Error).name === 'QuotaExceededError';
      this.#report(`this browser's storage is ${full ? 'full' : 'blocked'}`);
      return null;
    }
  }

  #report(why: string): void {
    if (!this.#locked) this.trouble.set(`You can play, but your game is not being saved: ${why}.`);
  }
}
