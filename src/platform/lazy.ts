import { computed, signal, untracked } from '@preact/signals-core';

/** Every part that there is, so that the page can load them all while it is idle. */
export const LAZY_PARTS: Lazy<unknown>[] = [];

/** A part of the page that the first screen does without. Give it a function that calls `import()`. */
export function lazy<Part>(importPart: () => Promise<Part>): Lazy<Part> {
  const part = new Lazy(importPart);
  LAZY_PARTS.push(part);
  return part;
}

export class Lazy<Part> {
  /** Whether it was wanted, and could not be loaded. */
  readonly hasFailed = signal(false);
  readonly #part = signal<Part | undefined>(undefined);
  #loading: Promise<void> | undefined;

  constructor(private readonly importPart: () => Promise<Part>) {}

  /** Undefined until it has loaded. Asking starts that, and whoever asked is drawn again. */
  get value(): Part | undefined {
    if (!this.#part.value && !this.hasFailed.value) void this.load();
    return this.#part.value;
  }

  /** Loads a part that is wanted now, or tries again. Never rejects. */
  async load(): Promise<void> {
    this.hasFailed.value = false;
    await this.preload();
    this.hasFailed.value = !this.#part.peek();
  }

  /** Loads a part that nobody has asked for, so a failure is not reported. */
  preload(): Promise<void> {
    return (this.#loading ??= this.importPart().then(
      (part) => void (this.#part.value = part),
      () => (this.#loading = undefined),
    ));
  }

  /** Returns a function like `value`, for something that is built from the part just once. */
  map<Built>(build: (part: Part) => Built): () => Built | undefined {
    const built = computed(() => {
      const part = this.#part.value;
      return part && untracked(() => build(part));
    });
    return () => this.value && built.value;
  }
}
