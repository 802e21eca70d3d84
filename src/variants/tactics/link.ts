import type { LinkFormat } from '../../controller/variant.ts';
import { writeRules } from '../../formats/house-rules.ts';
import { InputError } from '../../formats/input-error.ts';
import { STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import { t } from './messages/index.ts';
import { TACTICS, type TacticsRules } from './rules.ts';

export const tacticsLink: LinkFormat = {
  keys: ['choose'],
  fits: ({ choose }: TacticsRules) => choose !== undefined,
  read: (values, rules) =>
    values.has('choose') ? { ...rules, ...readTactics(values, rules) } : rules,
  write: (rules) => [
    `choose=${TACTICS.choose}`,
    ...writeRules({ ...rules, 'won-cards': STANDARD['won-cards'] }),
  ],
  describe: () => ({ names: [t().tactics.title], implied: TACTICS }),
  fixesRules: () => true,
};

function readTactics(values: URLSearchParams, rules: HouseRules): typeof TACTICS {
  const text = values.get('choose') ?? '';
  if (text.trim() !== String(TACTICS.choose))
    throw new InputError({ code: 'not-a-choice', key: 'choose', text, choices: [TACTICS.choose] });
  const clashes = {
    facts: true,
    ask: values.get('ask')?.trim().toLowerCase() !== 'nothing',
    'won-cards': rules['won-cards'] !== TACTICS['won-cards'],
    score: rules.score !== TACTICS.score,
  };
  for (const [key, clash] of Object.entries(clashes))
    if (clash && values.has(key)) throw new InputError({ code: 'not-with-choose', key });
  return TACTICS;
}
