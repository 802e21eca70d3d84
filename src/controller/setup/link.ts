import { readRules, writeRules } from '../../formats/house-rules.ts';
import { attempt, InputError, type Parsed } from '../../formats/input-error.ts';
import { readDealNumber, readWholeNumber } from '../../formats/numbers.ts';
import { readPiles, writePile } from '../../formats/piles.ts';
import { bySeatKey, SEAT_KEYS } from '../../formats/seat-keys.ts';
import type { Setup } from '../../rules/dealing.ts';
import {
  RULE_NAMES,
  STANDARD,
  type Facts,
  type HouseRules,
  type Rules,
} from '../../rules/house-rules.ts';
import { EACH, factRules } from '../../variants/maths/rules.ts';
import { readSet, writeSet } from '../../variants/maths/set-names.ts';
import { TACTICS } from '../../variants/tactics/rules.ts';

/** What the children are asked once the cards are up. */
export const ASKS = ['nothing', 'winner', 'score'] as const;
export type Ask = (typeof ASKS)[number];

/** A game that is yet to be dealt, as a link has it. With no deal number, chance deals. */
export interface NextGame extends Omit<Setup, 'dealNumber'> {
  readonly dealNumber: number | null;
  readonly ask: Ask;
}

/** The only house rules that go with facts. */
const WITH_FACTS: readonly string[] = ['players', 'wins'];

const KEYS = ['deal', 'ask', 'facts', 'choose', ...SEAT_KEYS, ...RULE_NAMES];

/** Reads a whole link or just its `#…` part, with `?` as good as `#`. Null if nothing in it is ours. */
export function parseLink(link: string): Parsed<NextGame> | null {
  const values = valuesIn(link);
  if (!KEYS.some((key) => values.has(key))) return null;

  return attempt(() => {
    const [deal, ask] = [values.get('deal'), values.get('ask')];
    const piles = SEAT_KEYS.findLastIndex((key) => values.has(key)) + 1;
    const implied = piles > 2 ? String(piles) : undefined;
    const houseRules = readRules(
      (name) => values.get(name) ?? (name === 'players' ? implied : undefined),
    );
    const rules: Rules = {
      ...houseRules,
      ...(values.has('choose') && readTactics(values, houseRules)),
      ...(values.has('facts') && factRules(readFacts(values))),
    };
    return {
      dealNumber: deal === null ? null : readDealNumber(deal, 'deal'),
      piles: piles === 0 ? null : readLinkPiles(values, piles, rules),
      rules,
      ask: ask === null ? usualAsk(rules) : readAsk(ask),
    };
  });
}

/** What follows `#` comes first, since a `?` before it may be the host's own. */
function valuesIn(link: string): URLSearchParams {
  const [, address = '', fragment = ''] = /^([^#]*)#?(.*)$/s.exec(link.trim()) ?? [];
  const afterHash = new URLSearchParams(fragment.trim());
  if (KEYS.some((key) => afterHash.has(key))) return afterHash;
  return new URLSearchParams(address.slice(address.indexOf('?') + 1));
}

function readTactics(values: URLSearchParams, rules: HouseRules): typeof TACTICS {
  const text = values.get('choose') ?? '';
  if (text.trim() !== String(TACTICS.choose))
    throw new InputError({ code: 'not-a-choice', key: 'choose', text, choices: [TACTICS.choose] });
  const clashes = {
    facts: true,
    ask: readAsk(values.get('ask') ?? 'nothing') !== 'nothing',
    'won-cards': rules['won-cards'] !== TACTICS['won-cards'],
    score: rules.score !== TACTICS.score,
  };
  for (const [key, clash] of Object.entries(clashes))
    if (clash && values.has(key)) throw new InputError({ code: 'not-with-choose', key });
  return TACTICS;
}

function readFacts(values: URLSearchParams): Facts {
  const key = [...SEAT_KEYS, ...RULE_NAMES].find(
    (key) => values.has(key) && !WITH_FACTS.includes(key),
  );
  if (key) throw new InputError({ code: 'not-with-facts', key });
  const each = values.get('each');
  return {
    set: readSet(values.get('facts') ?? ''),
    each: each === null ? EACH.usual : readWholeNumber(each, 'each', EACH.most),
  };
}

/** What a link that leaves out `ask` means. */
function usualAsk({ facts }: Rules): Ask {
  if (!facts) return 'nothing';
  return facts.set.operation === 'compare' ? 'winner' : 'score';
}

function readAsk(text: string): Ask {
  const ask = ASKS.find((each) => each === text.trim().toLowerCase());
  if (!ask) throw new InputError({ code: 'not-a-choice', key: 'ask', text, choices: ASKS });
  return ask;
}

function readLinkPiles(
  values: URLSearchParams,
  given: number,
  rules: HouseRules,
): NextGame['piles'] {
  if (given > rules.players)
    throw new InputError({ code: 'pile-extra', key: `p${given}`, players: rules.players });
  const texts = SEAT_KEYS.slice(0, rules.players).map((where) => {
    const text = values.get(where);
    if (text === null) throw new InputError({ code: 'pile-missing', key: where });
    return [{ text, where }] as const;
  });
  return readPiles(texts, rules);
}

/** The `#…` part of a link. */
export function writeLink({ dealNumber, piles, rules, ask }: NextGame): string {
  const numberMatters = dealNumber !== null && !(piles && dealNumber === 1);
  const parts = [
    ...(numberMatters ? [`deal=${dealNumber}`] : []),
    ...Object.entries(bySeatKey(piles ?? [])).map(
      ([key, pile]) => `${key}=${writePile(pile, ',')}`,
    ),
    // Piles say how many play.
    ...(rules.facts
      ? writeFacts(rules.facts, rules)
      : writeRules(piles ? { ...rules, players: 2 } : rules)),
    ...(ask === usualAsk(rules) ? [] : [`ask=${ask}`]),
  ];
  return `#${parts.join('&')}`;
}

function writeFacts({ set, each }: Facts, { players, wins }: HouseRules): string[] {
  const parts = [`facts=${writeSet(set)}`, ...(each === EACH.usual ? [] : [`each=${each}`])];
  return [...parts, ...writeRules({ ...STANDARD, players, wins })];
}

/** A lesson's link is one that has facts, or asks a question. */
export function isLesson({ rules, ask }: Pick<NextGame, 'rules' | 'ask'>): boolean {
  return rules.facts !== undefined || ask !== 'nothing';
}
