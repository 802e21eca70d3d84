import { Cell } from '../controller/cell.ts';
import type { Request } from '../controller/match.ts';
import { nextGame, type Settings } from '../controller/settings.ts';
import type { Link } from '../text/link.ts';
import { attempt, type Parsed } from '../text/refusal.ts';

/** Text just as it was typed, and what is wrong with it, if anything. */
export interface Typed {
  readonly text: string;
  readonly problem: string;
}

/** What the start form holds. */
export class Draft {
  readonly request: Cell<Request>;
  /** What was wrong with the link that opened the form. */
  linkProblem = '';
  /** What a link brings is not saved unless it is dealt. */
  fromLink = false;
  readonly #typed = new Map<keyof Request, Typed>();

  constructor(private readonly settings: Cell<Settings>) {
    this.request = new Cell(this.#fromSettings());
    settings.listen(() => {
      if (!this.fromLink) this.request.update(nextGame(settings.value));
    });
  }

  get hasProblem(): boolean {
    return [...this.#typed.values()].some(({ problem }) => problem !== '');
  }

  reset(): void {
    this.#typed.clear();
    this.fromLink = false;
    this.linkProblem = '';
    this.request.set(this.#fromSettings());
  }

  follow(link: Parsed<Link>): void {
    this.fromLink = true;
    this.linkProblem = link.ok ? '' : `This link has a problem. ${link.error}`;
    this.change(link.ok ? link.value : { dealNumber: null, piles: null });
  }

  change(changes: Partial<Request>): void {
    for (const key of Object.keys(changes)) this.#typed.delete(key as keyof Request);
    this.#apply(changes);
  }

  /** The text of the field for `key`: as it was typed, or else as `written`. */
  typed(key: keyof Request, written: string): Typed {
    return this.#typed.get(key) ?? { text: written, problem: '' };
  }

  /** Keeps the text, and makes the changes that `read` finds in it, unless `read` refuses. */
  type(key: keyof Request, text: string, read: (text: string) => Partial<Request>): void {
    const parsed = attempt(() => read(text));
    const changes = parsed.ok ? parsed.value : {};
    for (const other of Object.keys(changes)) this.#typed.delete(other as keyof Request);
    this.#typed.set(key, { text, problem: parsed.ok ? '' : parsed.error });
    this.#apply(changes);
  }

  #apply(changes: Partial<Request>): void {
    this.request.update(changes);
    if (!this.fromLink) this.settings.update(nextGame(this.request.value));
  }

  #fromSettings(): Request {
    return { ...nextGame(this.settings.value), dealNumber: null, piles: null };
  }
}
