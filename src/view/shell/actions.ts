import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Navigation } from '../../controller/navigation.ts';
import { pressListeners } from '../widgets/press.ts';
import type { Action, Sheet } from './feature.ts';

export function isOnScreen({ place }: Action, isWide: boolean): boolean {
  return place === 'footer' || (isWide && place !== undefined);
}

/** Keyed, so that a button which takes another's place is a new one. */
export function actionButton({
  label,
  run,
  disabled = false,
  pressed,
  primary = false,
  outlined = false,
  isPlaceholder = false,
  leavesEnd = false,
}: Action): TemplateResult {
  const { touch, click } = pressListeners((tap) => disabled || run(tap));
  return html`${keyed(
    label,
    html`<button
      class=${primary ? 'primary' : outlined ? 'outlined' : ''}
      aria-disabled=${disabled}
      aria-pressed=${pressed ?? nothing}
      ?data-default-focus=${primary && !isPlaceholder}
      ?data-leaves-end=${leavesEnd}
      ?inert=${isPlaceholder}
      @click=${click}
      @touchstart=${primary ? touch : nothing}
    >
      ${label}
    </button>`,
  )}`;
}

/** Opens a sheet in the panel beside the table, or closes it. */
export function panelAction(
  { panel }: Navigation<Sheet>,
  sheet: Sheet,
  inMenu: NonNullable<Action['inMenu']>,
): Action {
  const pressed = panel.value === sheet;
  return {
    label: sheet.title(),
    place: 'wide-header',
    inMenu,
    pressed,
    run: () => (panel.value = pressed ? null : sheet),
  };
}

export function dialogAction(
  { dialog }: Navigation<Sheet>,
  sheet: Sheet,
  inMenu: NonNullable<Action['inMenu']>,
): Action {
  return { label: sheet.title(), inMenu, run: () => (dialog.value = sheet) };
}
