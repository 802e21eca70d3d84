import type { Settings } from '../../controller/settings.ts';
import type { LinkFormat } from '../../controller/variant.ts';
import { writeRules } from '../../formats/house-rules.ts';
import { InputError } from '../../formats/input-error.ts';
import { readWholeNumber } from '../../formats/numbers.ts';
import { SEAT_KEYS } from '../../formats/seat-keys.ts';
import { pairScoreOf } from '../../rules/arithmetic.ts';
import { RULE_NAMES, STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import { dealFacts } from './dealing.ts';
import { t } from './messages/index.ts';
import {
  asking,
  ASKS,
  EACH,
  factRules,
  isLonger,
  mathsRules,
  questionIn,
  type Ask,
  type Facts,
  type MathsRules,
} from './rules.ts';
import { readSet, writeSet } from './set-names.ts';
import { gameInWords } from './words.ts';

/** What Maths and Who wins? share. Each adds its own `fits`. */
export const mathsLink: Omit<LinkFormat, 'fits'> = {
  keys: ['facts', 'ask'],

  read(values, houseRules): MathsRules {
    const rules = { ...houseRules, ...(values.has('facts') && factRules(readFacts(values))) };
    const ask = values.get('ask');
    return { ...rules, ...asking(ask === null ? usualAsk(rules) : readAsk(ask)) };
  },

  write(rules: MathsRules) {
    const { facts, ask = 'nothing' } = rules;
    const parts = facts ? writeFacts(facts, rules) : writeRules(rules);
    return ask === usualAsk(rules) ? parts : [...parts, `ask=${ask}`];
  },

  describe(rules: MathsRules) {
    const { facts, ask, score } = rules;
    const names = [
      gameInWords(rules),
      ask && !(facts && score === 'rank') ? t().practice.asks[questionIn(rules)] : '',
      facts && isLonger(rules) ? t().maths.longer : '',
    ];
    const ofPairs = pairScoreOf(rules) ? mathsRules(score, isLonger(rules)) : {};
    return { names, implied: facts ? factRules(facts) : ofPairs };
  },

  fixesRules: ({ facts }: MathsRules) => facts !== undefined,

  lessonTitle: (rules: MathsRules) =>
    isLesson(rules) ? gameInWords(rules) || t().practice.title : null,

  settings: (rules, settings) => ({
    ...settings,
    maths: { ...settings.maths, ...choicesIn(rules) },
  }),

  /** Cards that were chosen for a child are not those of the deal number, and must not go into a link. */
  share({ game: { setup }, players }) {
    const { facts }: MathsRules = setup.rules;
    if (!facts) return {};
    const plain = dealFacts(
      facts,
      setup.dealNumber,
      players.map(() => new Map()),
    );
    const isPlain = JSON.stringify(plain) === JSON.stringify(setup.piles);
    return { piles: null, dealNumber: isPlain ? setup.dealNumber : null };
  },
};

/** A lesson's link is one that has facts, or asks a question. */
export function isLesson({ facts, ask }: MathsRules): boolean {
  return facts !== undefined || ask !== undefined;
}

function choicesIn(rules: MathsRules): Partial<Settings['maths']> {
  const { facts, score, ask = 'nothing' } = rules;
  if (facts?.set.operation === 'compare') return { compare: writeSet(facts.set) };
  if (!facts && score !== 'digits' && score !== 'fraction') return {};
  return { set: facts ? writeSet(facts.set) : score, ask, longer: isLonger(rules) };
}

/** The only house rules that go with facts. */
const WITH_FACTS: readonly string[] = ['players', 'wins'];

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
function usualAsk({ facts }: MathsRules): Ask {
  if (!facts) return 'nothing';
  return facts.set.operation === 'compare' ? 'winner' : 'score';
}

function readAsk(text: string): Ask {
  const ask = ASKS.find((each) => each === text.trim().toLowerCase());
  if (!ask) throw new InputError({ code: 'not-a-choice', key: 'ask', text, choices: ASKS });
  return ask;
}

function writeFacts({ set, each }: Facts, { players, wins }: HouseRules): string[] {
  const parts = [`facts=${writeSet(set)}`, ...(each === EACH.usual ? [] : [`each=${each}`])];
  return [...parts, ...writeRules({ ...STANDARD, players, wins })];
}
