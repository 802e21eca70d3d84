import { batch, computed, signal, type Signal } from '@preact/signals-core';

/** Which screen is showing, and what is open over or beside it. The view defines `Sheet`. */
export class Navigation<Sheet> {
  readonly screen = signal<'start' | 'table'>('start');
  /** A whole screen of its own, such as the Lab. */
  readonly cover = signal<Sheet | null>(null);
  readonly panel = signal<Sheet | null>(null);
  readonly dialog = signal<Sheet | null>(null);
  /** A cover that sent the player to a game, and that Back returns to. */
  readonly leftBehind = signal<Sheet | null>(null);

  readonly #under = new Map<Sheet, { cover: Sheet | null; dialog: Sheet | null }>();

  readonly #dialogsUnder = signal(0);

  readonly atTable = computed(() => this.screen.value === 'table' && !this.cover.value);
  readonly hasSheet = computed(() => this.#sheets().some(({ value }) => value));

  /** How many sheets are open, or waiting under another. */
  get depth(): number {
    const withUnder = (cover: Sheet | null): number => {
      const under = cover && this.#under.get(cover);
      return Number(!!cover) + (under ? Number(!!under.dialog) + withUnder(under.cover) : 0);
    };
    const others = [this.dialog, this.panel].filter(({ value }) => value).length;
    return withUnder(this.cover.value) + others + this.#dialogsUnder.value;
  }

  /** Opens a dialog in place of the one that is open, which comes back when this one closes. */
  openOver(sheet: Sheet): void {
    const under = this.dialog.peek();
    this.dialog.value = sheet;
    if (under) this.#dialogsUnder.value++;
    const stop = this.dialog.subscribe((now) => {
      if (now === sheet) return;
      stop();
      if (under) this.#dialogsUnder.value--;
      this.dialog.value = now ?? under;
    });
  }

  /** Opens a whole screen. Whatever was open comes back when it is closed. */
  openCover(sheet: Sheet): void {
    if (this.cover.peek() === sheet) return;
    this.#under.set(sheet, { cover: this.cover.peek(), dialog: this.dialog.peek() });
    batch(() => {
      this.dialog.value = null;
      this.cover.value = sheet;
    });
  }

  closeCover(): void {
    const sheet = this.cover.peek();
    const under = sheet && this.#under.get(sheet);
    if (sheet) this.#under.delete(sheet);
    batch(() => {
      this.cover.value = under?.cover ?? null;
      if (under) this.dialog.value = under.dialog;
    });
  }

  /** Closes the topmost sheet, and returns whether there was one. */
  closeSheet(): boolean {
    const top = this.#sheets().find(({ value }) => value);
    if (top === this.cover) this.closeCover();
    else if (top) top.value = null;
    return !!top;
  }

  #sheets(): Signal<Sheet | null>[] {
    return [this.dialog, this.cover, this.panel];
  }
}
