import { html } from 'lit-html';
import { t } from '../../messages/messages.ts';
import type { Lazy } from '../../platform/lazy.ts';
import { button } from '../widgets/fields.ts';
import { problem, type Content } from '../widgets/words.ts';
import type { Sheet } from './feature.ts';
import './loading.css';
import type { Alert } from './notices.ts';

/** What a lazy part adds to a sheet whose title is already there. */
export type SheetContent = Pick<Sheet, 'view' | 'tools'>;

/** A sheet that opens at once, and is filled in when its part has loaded. */
export function lazySheet<Part>(
  frame: Pick<Sheet, 'title' | 'kind'>,
  part: Lazy<Part>,
  content: () => SheetContent | undefined,
): Sheet {
  return {
    ...frame,
    tools: () => content()?.tools?.() ?? '',
    view: () => content()?.view() ?? placeholder(part),
  };
}

/** Stands in for a part that has not loaded. */
export function placeholder(part: Lazy<unknown>): Content {
  const { wait, failed, retry } = t().loading;
  if (!part.hasFailed.value) return html`<p class="loading">${wait}</p>`;
  return html`<div class="not-loaded paper stack">
    ${problem(failed)} ${button(retry, () => void part.load())}
  </div>`;
}

/** For parts that the game plays on without, and that have no sheet to say so in. */
export function loadingAlerts(parts: readonly Lazy<unknown>[]): Alert[] {
  const missing = parts.filter((part) => part.hasFailed.value);
  const run = (): void => missing.forEach((part) => void part.load());
  const { failed, retry } = t().loading;
  return missing.length > 0 ? [{ text: failed, action: { label: retry, run } }] : [];
}
