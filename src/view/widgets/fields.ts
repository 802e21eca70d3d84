import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import './fields.css';
import { problem, type Content } from './words.ts';

/** A button that cannot act says so but keeps the focus, which `disabled` would drop. */
export function button(label: string, run: () => void, disabled = false): TemplateResult {
  return html`<button type="button" aria-disabled=${disabled} @click=${disabled ? nothing : run}>
    ${label}
  </button>`;
}

export interface Toggle {
  readonly label?: string;
  readonly checked: boolean;
  readonly change: (checked: boolean) => void;
}

export interface Tick extends Toggle {
  readonly label: string;
  readonly note?: string;
}

export function tick({ label, note, checked, change }: Tick): TemplateResult {
  return html`<label class="tick">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => change(isTicked(event))}
    />
    <span>${label} <span class="note">${note ?? nothing}</span></span>
  </label>`;
}

/** A tick with no box, where the whole `face` is pressed. It needs a `label` if that has no words. */
export function toggle(face: unknown, { label, checked, change }: Toggle): TemplateResult {
  return html`<label class="toggle">
    <input
      type="checkbox"
      aria-label=${label ?? nothing}
      .checked=${live(checked)}
      @change=${(event: Event) => change(isTicked(event))}
    />
    ${face}
  </label>`;
}

export interface Choice<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly value: T;
  readonly words: (value: T) => string;
  readonly change: (value: T) => void;
}

export function choice<T>(offer: Choice<T>): TemplateResult {
  return html`<label class="field"><span>${offer.label}</span> ${select(offer)}</label>`;
}

export function select<T>({ label, values, value, words, change }: Choice<T>): TemplateResult {
  const choose = ({ target }: Event): void =>
    change(values[(target as HTMLSelectElement).selectedIndex] as T);
  return html`<select aria-label=${label} @change=${choose}>
    ${values.map((each) => html`<option .selected=${live(each === value)}>${words(each)}</option>`)}
  </select>`;
}

/** The same choice, with every value in view to be tapped. */
export function chips<T>({ label, values, value, words, change }: Choice<T>): TemplateResult {
  const chip = (each: T): TemplateResult =>
    html`<label class="toggle">
      <input
        type="radio"
        name=${label}
        .checked=${live(each === value)}
        @change=${() => change(each)}
      />
      ${words(each)}
    </label>`;
  return html`<div class="chips" role="radiogroup" aria-label=${label}>${values.map(chip)}</div>`;
}

export function titled(title: string, field: Content, kind = ''): TemplateResult {
  return html`<div class="titled ${kind}">
    <h3>${title}</h3>
    ${field}
  </div>`;
}

export function textField(
  label: string,
  typed: { readonly text: string; readonly problem: string },
  type: (text: string) => void,
): TemplateResult {
  return html`<label class="field">
      <span>${label}</span>
      <input
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${typed.problem !== ''}
        .value=${live(typed.text)}
        @input=${(event: Event) => type(textOf(event))}
      />
    </label>
    ${problem(typed.problem)}`;
}

/** Unfolds and focuses the first field that holds a bad number. False if there is none. */
export function pointToBadField(within: Element | null): boolean {
  const field = within?.querySelector<HTMLElement>('input:invalid');
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
  return Boolean(field);
}

function isTicked({ target }: Event): boolean {
  return (target as HTMLInputElement).checked;
}

export function textOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** A button that asks for a file, or for `many`. */
export function fileButton(
  label: string,
  open: (files: File[]) => void,
  many = false,
): TemplateResult {
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = ''; // So that the same file can be chosen again.
    if (files.length > 0) open(files);
  };
  const ask = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" @click=${ask}>${label}</button>
    <input
      type="file"
      hidden
      ?multiple=${many}
      @change=${({ target }: Event) => take(target as HTMLInputElement)}
    />`;
}

/** A file that cannot be read counts as empty. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}
