import { effect, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Schedule } from '../../controller/schedule.ts';
import { t } from '../../messages/messages.ts';
import { crossButton } from '../widgets/icons.ts';
import './notices.css';

export interface Alert {
  readonly text: string;
  /** A button that may put it right. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** Problems, which stay until dismissed and cover nothing, and good news, which goes by itself. */
export class Notices {
  readonly #news = signal('');
  readonly #dismissed = signal<readonly string[]>([]);
  #keepNews = (): void => {};

  constructor(
    private readonly problems: () => readonly Alert[],
    private readonly schedule: Schedule,
  ) {
    // A problem that goes away and comes back is shown again.
    effect(() => {
      const now = textsOf(problems());
      this.#dismissed.value = this.#dismissed.peek().filter((text) => now.includes(text));
    });
  }

  tell(text: string): void {
    this.#keepNews();
    this.#news.value = text;
    this.#keepNews = this.schedule(() => (this.#news.value = ''), 2000 + 60 * text.length);
  }

  /** Where it is not `onTop` it says nothing, but is ready: a new live region is not announced. */
  view(onTop: boolean): TemplateResult {
    const fresh = this.problems().filter(({ text }) => !this.#dismissed.value.includes(text));
    return html`${onTop && fresh.length > 0 ? this.#trouble(fresh) : nothing}
      <p class="news" aria-live="polite">${(onTop && this.#news.value) || nothing}</p>`;
  }

  #trouble(alerts: readonly Alert[]): TemplateResult {
    const dismiss = (): void => void (this.#dismissed.value = textsOf(this.problems()));
    return html`<div class="trouble paper">
      <p role="alert">${textsOf(alerts).join(' ')}</p>
      ${alerts.map(({ action }) => action && html`<button @click=${action.run}>${action.label}</button>`)}
      ${crossButton(t().sheets.dismiss, dismiss)}
    </div>`;
  }
}

function textsOf(alerts: readonly Alert[]): string[] {
  return alerts.map(({ text }) => text);
}
