import { html, type TemplateResult } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Session } from '../../controller/session.ts';
import type { Draft } from '../../controller/setup/draft.ts';
import { chosenRules, CLASSIC } from '../../controller/setup/presets.ts';
import type { Variant } from '../../controller/variant.ts';
import { t } from '../../messages/messages.ts';
import { choiceWords, explainRules, type HelpChanges } from '../../messages/rule-words.ts';
import type { Device } from '../../platform/device.ts';
import { STANDARD, type HouseRules, type RuleName, type Rules } from '../../rules/house-rules.ts';
import type { ViewOf } from '../variant-view.ts';
import { note, type Content } from '../widgets/words.ts';
import { dialogAction } from './actions.ts';
import type { Feature, Sheet } from './feature.ts';
import './help.css';

export function helpText(
  rules: Rules,
  keys: readonly string[],
  aboutWars: Content = '',
  variant: Variant = CLASSIC,
  changes: HelpChanges = {},
): TemplateResult {
  const tag = (name: RuleName): TemplateResult | string =>
    chosenRules(variant, rules).includes(name)
      ? html`<span class="tag">${t().help.houseRule}</span>`
      : '';
  return html`<ol class="help">
      ${explainRules(rules, changes).map(([name, sentence]) => html`<li>${sentence} ${tag(name)} ${name === 'face-down' ? aboutWars : ''}</li>`)}
    </ol>
    <p class="note">
      ${changes.keys ?? `${t().help.keys(keys.slice(0, rules.players))} ${t().odds.how}`}
    </p>`;
}

/** Offers the war that the reader is likely to know, if that is not the standard one. */
function smallerWar(draft: Draft, atTable: boolean): Content {
  const words = t().help.smallerWar;
  if (!words || draft.setByVariant.value.includes('face-down')) return '';
  const rules = draft.rules.value;
  const offer = (count: HouseRules['face-down']): TemplateResult =>
    html`<button
      aria-pressed=${rules['face-down'] === count}
      @click=${() => draft.changeRules({ 'face-down': count })}
    >
      ${choiceWords('face-down', count)}
    </button>`;
  return html`<div class="smaller-war">
    <p>${words.text}</p>
    <div class="buttons" role="group" aria-label=${t().rules.titles['face-down']}>
      ${([0, 1, STANDARD['face-down']] as const).map(offer)}
    </div>
    ${note(atTable ? words.nextGame : '')}
  </div>`;
}

export interface HelpParts extends Pick<Session, 'rules' | 'draft' | 'onTable'> {
  readonly navigation: Navigation<Sheet>;
  readonly viewOf: ViewOf;
  readonly device: Pick<Device, 'keys'>;
}

/** How to play, under whichever rules are in hand. */
export function help({ navigation, rules, draft, onTable, viewOf, device }: HelpParts): Feature {
  const sheet = {
    title: () => t().help.title,
    view() {
      const variant = onTable.value?.variant ?? draft.variant.value;
      const aboutWars = smallerWar(draft, navigation.atTable.value);
      return helpText(
        rules.value,
        device.keys.value,
        aboutWars,
        variant,
        viewOf(variant).help?.(rules.value),
      );
    },
  };
  return {
    actions: () => [dialogAction(navigation, sheet, { group: 'more', icon: 'question' })],
  };
}
