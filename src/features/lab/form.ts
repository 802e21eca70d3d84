import { html, type TemplateResult } from 'lit-html';
import { explain } from '../../messages/messages.ts';
import { changedRules, RULE_NAMES, STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import { pointToBadField, textField, tick } from '../../view/widgets/fields.ts';
import { backToStandard, ruleGroups, type RuleFields } from '../../view/widgets/rule-fields.ts';
import { t } from './messages/index.ts';
import type { LabPlan } from './plan.ts';
import { QUESTIONS, type Question } from './questions.ts';
import { LETTERS } from './results.ts';

/** The ready questions, and the fields for a question of your own. */
export function labForm(plan: LabPlan, cancelButton: unknown): TemplateResult {
  const words = t().lab;
  const ruleSets = plan.ruleSets.value;
  const checked = (run: () => void) => (event: Event) => {
    event.preventDefault();
    if (!pointToBadField((event.target as Element).closest('form'))) run();
  };
  const ask = (question: Question): TemplateResult =>
    html`<button
      aria-pressed=${plan.question.value === question}
      @click=${() => plan.ask(question)}
    >
      ${words.questions[question][0]}
    </button>`;
  const compare = (two: boolean): void =>
    plan.choose(two ? [...ruleSets, STANDARD] : ruleSets.slice(0, 1));

  return html`<div class="questions">${QUESTIONS.map(ask)}</div>
    <form class="paper" novalidate @submit=${checked(() => plan.run())}>
      ${tick({ label: words.compare, checked: ruleSets.length > 1, change: compare })}
      ${ruleSets.map((rules, place) => rulesPanel(rules, place, (to) => plan.choose(ruleSets.with(place, to))))}
      <div class="stack">
        ${numberField(words.numberOfGames, plan.games)} ${numberField(words.firstDeal, plan.from)}
        <div class="buttons">
          <button class="primary">${words.run}</button>
          <button type="button" @click=${checked(() => plan.newSample())}>
            ${words.newSample}
          </button>
          ${cancelButton}
        </div>
      </div>
    </form>`;
}

function numberField(label: string, field: LabPlan['games']): TemplateResult {
  const { text, problem } = field.value;
  return textField(
    label,
    { text, problem: problem ? explain(problem) : '' },
    (text) => (field.value = { text }),
  );
}

function rulesPanel(
  rules: HouseRules,
  place: number,
  change: (rules: HouseRules) => void,
): TemplateResult {
  const changed = changedRules(rules).length;
  const fields: RuleFields = {
    rules,
    change: (changes) => change({ ...rules, ...changes }),
    givenPiles: false,
  };
  return html`<details>
    <summary>
      ${t().lab.rules(LETTERS[place] ?? '')}
      <span class="note">${changed ? t().rules.changed(changed) : t().rules.standard}</span>
    </summary>
    <div class="stack">${ruleGroups(RULE_NAMES, fields)} ${backToStandard(RULE_NAMES, fields)}</div>
  </details>`;
}
