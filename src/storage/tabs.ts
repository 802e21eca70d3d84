import { Cell } from '../controller/cell.ts';
import type { Shelf } from './shelf.ts';

const KEY = 'last-used';

/** Knows whether another tab has been used since this one was. */
export class Tabs {
  readonly usedElsewhere = new Cell(false);

  constructor(
    private readonly shelf: Shelf,
    private readonly id: string,
  ) {}

  useThisOne(): void {
    if (this.shelf.get(KEY) !== this.id) this.shelf.set(KEY, this.id);
    this.usedElsewhere.set(false);
  }

  /** Call it with each key that another tab changes. */
  notice(key: string): void {
    if (key === KEY) this.usedElsewhere.set(this.shelf.get(KEY) !== this.id);
  }
}
