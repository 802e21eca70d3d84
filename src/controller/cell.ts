/** One value, and whoever wants to know when it changes. */
export class Cell<T> {
  #value: T;
  readonly #listeners: ((value: T) => void)[] = [];

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener(value);
  }

  update(changes: Partial<T>): void {
    this.set({ ...this.#value, ...changes });
  }

  listen(listener: (value: T) => void): void {
    this.#listeners.push(listener);
  }
}
