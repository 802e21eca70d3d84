import { computed } from '@preact/signals-core';

export interface Router {
  /** Called with the `#…` part that the page opened with. */
  open(hash: string): void;
  /** Called whenever that part changes. */
  arrive(hash: string): void;
  readonly canGoBack: boolean;
  back(): void;
}

/**
 * The address bar, and the Back button. While Back has something to undo within the page, there is
 * one spare entry on top of the browser's history for it to use up.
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
    const keepSpare = (): void => {
      if (!router.canGoBack || history.state === 'spare') return;
      history.replaceState('under-spare', '');
      history.pushState('spare', '');
    };
    window.addEventListener('popstate', ({ state }) => {
      if (state !== 'under-spare') return;
      // This entry may still hold a link that has since been dealt.
      history.replaceState(null, '', this.#href);
      if (!router.canGoBack) return history.back();
      router.back();
      keepSpare();
    });
    window.addEventListener('hashchange', ({ newURL }) => {
      if (newURL !== location.href) return;
      this.#href = newURL;
      router.arrive(location.hash);
      keepSpare();
    });
    router.open(location.hash);
    computed(() => router.canGoBack).subscribe(keepSpare);
  }
}
