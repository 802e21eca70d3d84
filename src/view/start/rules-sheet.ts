import { html } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Draft } from '../../controller/setup/draft.ts';
import { t } from '../../messages/messages.ts';
import { rulesInWords } from '../../messages/rule-words.ts';
import { changedRules, RULE_NAMES, type RuleName } from '../../rules/house-rules.ts';
import type { Sheet } from '../shell/feature.ts';
import { doneButton } from '../shell/sheets.ts';
import { chips, titled } from '../widgets/fields.ts';
import { backToStandard, ruleField, ruleGroups, type RuleFields } from '../widgets/rule-fields.ts';
import { afterDraw } from '../widgets/watch.ts';
import { note, type Content } from '../widgets/words.ts';
import './rules-sheet.css';

/** The rules that families change most. The others are folded away. */
const LEADING: readonly RuleName[] = ['jokers', 'face-down', 'won-cards', 'aces'];

/** The house rules of the next game. */
export function rulesSheet(draft: Draft, navigation: Navigation<Sheet>): Sheet {
  function view(): Content {
    const fields: RuleFields = {
      rules: draft.rules.value,
      change: (changes) => draft.changeRules(changes),
      givenPiles: draft.deal.value !== null,
    };
    const offered = RULE_NAMES.filter(
      (name) => name !== 'players' && !draft.setByVariant.value.includes(name),
    );
    const leading = LEADING.filter((name) => offered.includes(name));
    const others = offered.filter((name) => !leading.includes(name));
    return [
      setByVariant(draft),
      leading.map((name) => tapped(name, fields)),
      leading.length > 0 ? folded(others, fields) : ruleGroups(others, fields),
      backToStandard(offered, fields),
      doneButton(navigation),
    ];
  }
  return { title: () => t().rules.title, view };
}

function setByVariant(draft: Draft): Content {
  const names = draft.setByVariant.value;
  const rules = draft.rules.value;
  const { tile, link } = draft.variant.value;
  // A list of rules would say nothing of number cards.
  const [game] = (rules.operation && link?.describe?.(rules).names) ?? [];
  if (names.length === 0) return '';
  return html`<div class="set-by-way">
    <p>${t().rules.setBy(tile.title())}</p>
    ${note(game ?? rulesInWords(names, rules).join(' · '))}
  </div>`;
}

function tapped(name: RuleName, fields: RuleFields): Content {
  const field = ruleField(name, fields, chips);
  return field && titled(t().rules.titles[name], field, `leading ${name}`);
}

/** The less common rules. The section starts open if it holds a rule that the family has changed. */
function folded(names: readonly RuleName[], fields: RuleFields): Content {
  const hasChanges = changedRules(fields.rules).some((name) => names.includes(name));
  return html`<details ${afterDraw('once', (box) => hasChanges && box.setAttribute('open', ''))}>
    <summary>${t().rules.more}</summary>
    <div class="stack">${ruleGroups(names, fields)}</div>
  </details>`;
}
