import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Navigation } from '../../controller/navigation.ts';
import { t } from '../../messages/messages.ts';
import { pointToBadField } from '../widgets/fields.ts';
import { crossButton } from '../widgets/icons.ts';
import { afterDraw, watch } from '../widgets/watch.ts';
import type { Content } from '../widgets/words.ts';
import type { Sheet } from './feature.ts';
import './sheets.css';

/** A sheet's title, Close button and content. */
export function sheet(shown: Sheet, close: () => void, notices: Content = ''): TemplateResult {
  const { title, tools, view } = shown;
  return html`${keyed(
    shown,
    html`<div class="sheet-top">
        <h2 tabindex="-1">${title()}</h2>
        ${watch(() => tools?.())} ${crossButton(t().sheets.close(title()), close)} ${notices}
      </div>
      <div class="sheet-body">${watch(view)}</div>`,
  )}`;
}

/** A drag that starts in a sheet and ends outside it must not close it. */
let pressedOutside = false;

export function dialog(shown: Sheet | null, close: () => void, notices: Content): TemplateResult {
  const showOrHide = (element: HTMLElement): void => {
    const box = element as HTMLDialogElement;
    if (!shown) return box.close();
    if (!box.open) box.showModal();
    box.scrollTop = 0;
    (
      box.querySelector<HTMLElement>('[autofocus], [aria-invalid=true]') ?? box.querySelector('h2')
    )?.focus();
  };
  // This event comes late, when another sheet may already be showing.
  const closed = ({ target }: Event): void => {
    if (!(target as HTMLDialogElement).open) close();
  };
  const press = (event: MouseEvent): void => void (pressedOutside = isOutside(event));
  const click = (event: MouseEvent): void => {
    if (pressedOutside && isOutside(event)) close();
  };
  return html`<dialog
    class="paper ${shown?.kind ?? ''}"
    aria-label=${shown?.title() ?? nothing}
    ${afterDraw(shown, showOrHide)}
    @pointerdown=${press}
    @click=${click}
    @close=${closed}
  >
    ${shown ? sheet(shown, close, notices) : nothing}
  </dialog>`;
}

/** Safari has no `closedby`. A click on the backdrop comes to the dialog, from outside its box. */
function isOutside({ target, currentTarget, x, y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly run: () => void;
}

/** Cancel comes first and has the focus, since the other button loses something. */
export function confirm(
  { dialog }: Navigation<Sheet>,
  { title, text, yes, run }: Confirmation,
): void {
  const close = (): void => void (dialog.value = null);
  const agree = (): void => {
    close();
    run();
  };
  dialog.value = {
    title: () => title,
    view: () =>
      html`<p>${text}</p>
        <div class="buttons">
          <button autofocus @click=${close}>${t().sheets.cancel}</button>
          <button class="primary" @click=${agree}>${yes}</button>
        </div>`,
  };
}

/** `yes` labels the button, if it is not for a new game. */
export function confirmLeaving(
  navigation: Navigation<Sheet>,
  yes: string | null,
  run: () => void,
): void {
  const { leave, leaveWhy, startNew } = t().sheets;
  confirm(navigation, { title: leave, text: leaveWhy, yes: yes ?? startNew, run });
}

/** Closes a sheet whose changes have applied as they were made, but not past a number that could not. */
export function doneButton({ dialog }: Navigation<Sheet>): TemplateResult {
  const done = ({ target }: Event): void => {
    if (!pointToBadField((target as Element).closest('dialog'))) dialog.value = null;
  };
  return html`<div class="done">
    <button class="primary" @click=${done}>${t().sheets.done}</button>
  </div>`;
}

/** Shows text to copy by hand, where there is no clipboard. */
export function copyByHand(text: string): Sheet {
  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return {
    title: () => t().sheets.copyThis,
    view: () =>
      html`<label
        >${t().sheets.copyByHand}<textarea
          readonly
          autofocus
          rows="5"
          .value=${text}
          @focus=${select}
        ></textarea>
      </label>`,
  };
}
