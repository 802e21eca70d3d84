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

/** Alerts, which stay until dismissed and cover nothing, and toasts, which go by themselves. */
export class Notices {
  readonly #toast = signal('');
  readonly #dismissed = signal<readonly string[]>([]);
  #cancelToast = (): void => {};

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

  toast(text: string): void {
    this.#cancelToast();
    this.#toast.value = text;
    this.#cancelToast = this.schedule(() => (this.#toast.value = ''), 2000 + 60 * text.length);
  }

  /** Draws empty regions unless `onTop`, since a screen reader ignores a live region that is new. */
  view(onTop: boolean): TemplateResult {
    const fresh = this.problems().filter(({ text }) => !this.#dismissed.value.includes(text));
    return html`${onTop && fresh.length > 0 ? this.#alerts(fresh) : nothing}
      <p class="toast" aria-live="polite">${(onTop && this.#toast.value) || nothing}</p>`;
  }

  #alerts(alerts: readonly Alert[]): TemplateResult {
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
