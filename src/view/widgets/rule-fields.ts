import { html } from 'lit-html';
import { t } from '../../messages/messages.ts';
import { choiceWords } from '../../messages/rule-words.ts';
import {
  CHOICES,
  MAX_TURNS,
  STANDARD,
  type ChosenRule,
  type HouseRules,
  type RuleName,
} from '../../rules/house-rules.ts';
import { whyNoEffect, type NoEffectReason } from '../../rules/ineffective-rules.ts';
import { button, choice, tick } from './fields.ts';
import { note, type Content } from './words.ts';

export interface RuleFields {
  readonly rules: HouseRules;
  readonly change: (changes: Partial<HouseRules>) => void;
  readonly givenPiles: boolean;
}

const GROUPS = ['cards', 'turn', 'war', 'end'] as const;

/** In the order shown. */
const GROUP_OF: Record<RuleName, (typeof GROUPS)[number]> = {
  players: 'cards',
  deck: 'cards',
  jokers: 'cards',
  aces: 'cards',
  score: 'turn',
  wins: 'turn',
  'won-cards': 'turn',
  pickup: 'turn',
  'face-down': 'war',
  'war-with': 'war',
  'short-war': 'war',
  'turn-limit': 'end',
};

/** A rule's field is hidden for these reasons, since none of its values can matter. */
const HIDING: readonly (NoEffectReason | null)[] = [
  'two-players',
  'two-cards-up',
  'no-aces',
  'given-piles',
  'never-replayed',
];

const USUAL_LIMIT = 50;

/** One rule's field, as a menu or as chips. Empty if it cannot matter. */
export function ruleField(name: RuleName, fields: RuleFields, as = choice): Content {
  const { rules, change, givenPiles } = fields;
  const idle = whyNoEffect(name, rules, givenPiles);
  if (HIDING.includes(idle)) return '';
  const remark = note(idle ? t().rules.idle(t().rules.thisChoice, idle) : caution(name, rules));
  if (name === 'turn-limit') return [turnLimit(fields), remark];
  const field = as<HouseRules[ChosenRule]>({
    label: t().rules.titles[name],
    values: name === 'face-down' ? CHOICES[name].toSorted() : CHOICES[name],
    value: rules[name],
    words: (value) => choiceWords(name, value),
    change: (value) => change({ [name]: value }),
  });
  return [field, remark];
}

/** Some rules' fields, in their groups. */
export function ruleGroups(names: readonly RuleName[], fields: RuleFields): Content {
  const inOrder = (Object.keys(GROUP_OF) as RuleName[]).filter((name) => names.includes(name));
  return GROUPS.map((group) => {
    const own = inOrder.filter((name) => GROUP_OF[name] === group);
    if (own.length === 0) return '';
    return html`<fieldset class="stack">
      <legend>${t().rules.groups[group]}</legend>
      ${own.map((name) => ruleField(name, fields))}
    </fieldset>`;
  });
}

export function backToStandard(names: readonly RuleName[], { rules, change }: RuleFields): Content {
  const standard = Object.fromEntries(names.map((name) => [name, STANDARD[name]]));
  const isStandard = names.every((name) => rules[name] === STANDARD[name]);
  return button(t().rules.backToStandard, () => change(standard), isStandard);
}

/** A half-typed number is not taken, and the style sheet says why. */
function turnLimit({ rules, change }: RuleFields): Content {
  const words = t().rules;
  const limit = rules['turn-limit'];
  const setLimit = (turns: number | 'none'): void => change({ 'turn-limit': turns });
  const type = ({ target }: { target: HTMLInputElement }): void => {
    if (target.validity.valid) setLimit(target.valueAsNumber);
  };
  return [
    tick({
      label: words.titles['turn-limit'],
      note: words.limitNote,
      checked: limit !== 'none',
      change: (on) => setLimit(on ? USUAL_LIMIT : 'none'),
    }),
    limit === 'none'
      ? ''
      : html`<label class="field">
          <span>${words.numberOfTurns}</span>
          <input
            type="number"
            aria-label=${words.numberOfTurns}
            required
            min="1"
            max=${MAX_TURNS}
            .value=${String(limit)}
            @input=${type}
          />
          <span class="problem if-invalid" role="alert">${words.limitRange(MAX_TURNS)}</span>
        </label>`,
  ];
}

/** What the simulator finds, and a family would not expect. */
function caution(name: RuleName, rules: HouseRules): string {
  const { unfair, draws, tableLeft } = t().rules.cautions;
  const cautions: Record<string, string> = {
    'pickup=seat-order': unfair,
    'pickup=as-played': unfair,
    'short-war=draw': draws,
    'war-with=tied': tableLeft,
  };
  return cautions[`${name}=${rules[name]}`] ?? '';
}
