import { batch, computed } from '@preact/signals-core';

export interface Router {
  /** Called with the `#…` part that the page opened with. */
  open(hash: string): void;
  /** Called whenever that part changes. */
  arrive(hash: string): void;
  /** How many times `back` has something to undo. */
  readonly depth: number;
  back(): void;
}

/**
 * The address bar, and the Back button. The browser's history has a numbered entry for each thing
 * that Back can undo. Chrome skips entries that were added without a press, so each is added as its
 * thing opens, and one that was closed by hand is used again.
 */
export class Address {
  #href: string;

  constructor(private readonly window: Pick<Window, 'location' | 'history' | 'addEventListener'>) {
    this.#href = window.location.href;
  }

  /** Without a link's `#…` part. */
  plain(): string {
    return this.window.location.href.replace(/#.*/s, '');
  }

  /** Takes the link out of the address bar, so that a reload goes on with the game. */
  forgetLink(): void {
    const { history } = this.window;
    history.replaceState(history.state, '', (this.#href = this.plain()));
  }

  follow(router: Router): void {
    const { window } = this;
    const { history, location } = window;
    let current = typeof history.state === 'number' ? history.state : 0;
    history.replaceState(current, '');
    const addEntries = (): void => {
      while (current < router.depth) history.pushState(++current, '');
    };
    window.addEventListener('popstate', ({ state }) => {
      // A link that was followed has no number yet.
      if (typeof state !== 'number') return;
      const isBack = state < current;
      current = state;
      if (!isBack) return;
      // This entry may still hold a link that has since been dealt.
      history.replaceState(state, '', this.#href);
      if (router.depth > 0) router.back();
      else history.back();
    });
    window.addEventListener('hashchange', ({ newURL }) => {
      if (newURL !== location.href) return;
      this.#href = newURL;
      batch(() => {
        router.arrive(location.hash);
        if (history.state !== null) return;
        // The link's own entry serves for the start form that it opens over a game.
        current = router.depth > 0 ? current + 1 : 0;
        history.replaceState(current, '');
      });
    });
    router.open(location.hash);
    // What is open from the start has to wait for the first press.
    let isLoading = true;
    computed(() => router.depth).subscribe(() => isLoading || addEntries());
    isLoading = false;
    window.addEventListener('click', addEntries);
  }
}
