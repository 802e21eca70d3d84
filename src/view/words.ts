import { html, type TemplateResult } from 'lit-html';
import type { Pair, Seat } from '../rules/seats.ts';
import type { Phrase } from '../text/phrase.ts';

/** `<bdi>` keeps a right-to-left name from turning the sentence around it. */
export function name(names: Pair<string>, seat: Seat): TemplateResult {
  return html`<bdi class="name seat-${seat}">${names[seat]}</bdi>`;
}

export function words(phrase: Phrase, names: Pair<string>): (string | TemplateResult)[] {
  return phrase.map((part) => (typeof part === 'string' ? part : name(names, part.seat)));
}

export function problem(text: string): TemplateResult | string {
  return text && html`<p class="problem" role="alert">${text}</p>`;
}
