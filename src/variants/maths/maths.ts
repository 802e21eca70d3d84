import type { Match } from '../../controller/play/match.ts';
import { pairScoreOf } from '../../rules/arithmetic.ts';
import { Game } from '../../rules/game.ts';
import { STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import type { AnswerSet } from '../../storage/current.ts';
import type { AppVariant } from '../app-variant.ts';
import { dealFacts } from './dealing.ts';
import { knowledgeOf } from './knowledge.ts';
import { isLesson, mathsLink } from './link.ts';
import { t } from './messages/index.ts';
import { awaitsAnswer, mathsMove, newPractice, type MathsMatch } from './questions.ts';
import {
  asking,
  EACH,
  factRules,
  mathsRules,
  withoutFacts,
  type Ask,
  type MathsRules,
} from './rules.ts';
import { mathsSave } from './save.ts';
import { chosenSet } from './set-names.ts';
import { mathsView } from './view/maths-view.ts';

/** Looks up a player's stored answers. */
export type AnswersOf = (id: string | undefined) => readonly AnswerSet[];

/** Practice is the same in every house, but for who plays and which way up the cards rank. */
const PRACTICE_RULES: Partial<HouseRules> = Object.fromEntries(
  Object.entries(STANDARD).filter(([name]) => name !== 'players' && name !== 'wins'),
);

/** The median game, by the number of players. */
const TURNS = { 2: 10, 3: 9, 4: 8 };
const TURNS_A_MINUTE = { maths: 2, whoWins: 7.5 };

/** Who wins? is Maths with one card each, so the two differ only in their tiles and rules. */
export function mathsVariants(answersOf: AnswersOf): [whoWins: AppVariant, maths: AppVariant] {
  const shared = {
    rulesForPiles: withoutFacts,
    start: (match, earlier) => startMatch(match, answersOf, earlier),
    move: mathsMove,
    isWaiting: awaitsAnswer,
    canSkip: ({ practice }: MathsMatch) => !practice,
    save: mathsSave,
    view: mathsView,
  } satisfies Partial<AppVariant>;

  const whoWins: AppVariant = {
    ...shared,
    name: 'whoWins',
    tile: {
      title: () => t().practice.title,
      cards: [
        { rank: 3, suit: 'H' },
        { rank: 7, suit: 'C' },
      ],
      minutes: (players) => Math.ceil(TURNS[players] / TURNS_A_MINUTE.whoWins),
    },
    rules: ({ maths }) => practiceRules(maths.compare, false, 'winner'),
    link: { ...mathsLink, fits: isLesson },
  };
  const maths: AppVariant = {
    ...shared,
    name: 'maths',
    tile: {
      title: () => t().maths.title,
      cards: [{ rank: 6, suit: 'D' }],
      sign: 'M10 4h4v6h6v4h-6v6h-4v-6H4v-4h6Z',
      minutes: (players, { maths }) =>
        Math.ceil((TURNS[players] * (maths.longer ? 2 : 1)) / TURNS_A_MINUTE.maths),
    },
    rules: ({ maths }) => practiceRules(maths.set, maths.longer, maths.ask),
    link: { ...mathsLink, fits: (rules) => pairScoreOf(rules) !== null },
  };
  return [whoWins, maths];
}

function practiceRules(set: string, longer: boolean, ask: Ask): Partial<MathsRules> {
  const rules =
    set === 'digits' || set === 'fraction'
      ? mathsRules(set, longer)
      : factRules({ set: chosenSet(set), each: longer ? EACH.longer : EACH.usual });
  return { ...PRACTICE_RULES, ...rules, ...asking(ask) };
}

function startMatch(match: Match, answersOf: AnswersOf, earlier?: Match): MathsMatch {
  const {
    game: { setup },
    players,
    origin,
  } = match;
  const { facts, ask }: MathsRules = setup.rules;
  const practice = ask && { practice: newPractice(earlier) };
  if (!facts) return { ...match, ...practice };
  // With a deal number, everyone who has the link gets the same cards.
  const known = players.map(({ id }) => knowledgeOf(origin === 'random' ? answersOf(id) : []));
  const game = new Game({ ...setup, piles: dealFacts(facts, setup.dealNumber, known) });
  return { ...match, ...practice, game };
}
