import { html, type TemplateResult } from 'lit-html';
import { t } from '../messages/index.ts';
import { icon } from '../../../view/widgets/icons.ts';

export interface Keypad {
  readonly typed: string;
  readonly hasMinus: boolean;
  readonly type: (text: string) => void;
}

/** 14 × 14 is the largest answer. */
const MOST_DIGITS = 3;

/** What is kept of some typing. Space flips, so a child may well press it once too often. */
export function tidied(text: string): string {
  const typed = text.normalize('NFKC').replace(/\s/g, '').replace('-', '−');
  return typed.slice(0, MOST_DIGITS + Number(typed.startsWith('−')));
}

/** A French keyboard's top row types ( and - without Shift. Only a minus that starts a possible answer stays one. */
export function digitOnKey(
  { code, key, ctrlKey, altKey, metaKey }: KeyboardEvent,
  allowsMinus: boolean,
): string | undefined {
  if (ctrlKey || altKey || metaKey || /^\d$/.test(key) || (key === '-' && allowsMinus))
    return undefined;
  return /^Digit(\d)$/.exec(code)?.[1];
}

/** Digits, maybe a minus, Delete, and Check, which submits the form that it is in. */
export function keypad({ typed, hasMinus, type }: Keypad): TemplateResult {
  const { minus, erase, check } = t().practice;
  const key = (digit: string): TemplateResult =>
    html`<button type="button" tabindex="-1" @click=${() => type(tidied(typed + digit))}>
      ${digit}
    </button>`;
  const changeSign = (): void => type(typed.startsWith('−') ? typed.slice(1) : `−${typed}`);
  return html`<div class="keypad">
    ${Array.from('1234567890', key)}
    ${hasMinus ? html`<button type="button" tabindex="-1" class="minus" aria-label=${minus} @click=${changeSign}>−</button>` : ''}
    <button
      type="button"
      tabindex="-1"
      class="erase"
      aria-label=${erase}
      @click=${() => type(typed.slice(0, -1))}
    >
      ${icon('erase')}
    </button>
    <button class="primary">${check}</button>
  </div>`;
}
