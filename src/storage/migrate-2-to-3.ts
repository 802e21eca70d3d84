import * as v from 'valibot';
import { expressionIn } from '../rules/arithmetic.ts';
import { check } from './checks.ts';
import { namesIn } from './migrate-3-to-4.ts';
import { gameOf } from './saved-game.ts';
import * as v2 from './version-2.ts';
import type { Save, SavedGame, SavedResult, SavedSettings } from './version-3.ts';

const SAVE = v.partial(v.object({ ...v2.FILE.entries, settings: v.partial(v2.SETTINGS) }));

type OldRules = v2.SavedSettings['rules'];
type OldWay = 'classic' | 'quick' | 'whoWins' | 'maths';

/** What each of version 2's tiles wrote into the house rules, put back to standard. */
const WITHOUT_TILE: Record<OldWay, Partial<OldRules>> = {
  classic: {},
  quick: { deck: '2-A' },
  whoWins: { deck: '2-A', aces: 'high' },
  maths: {
    score: 'rank',
    deck: '2-A',
    'face-down': 3,
    'war-with': 'all',
    'won-cards': 'under',
    'turn-limit': 'none',
  },
};

/** The facts that come nearest to two cards from 1 to 10. */
const SETS: Record<OldRules['score'], string> = {
  rank: 'add-10',
  sum: 'add-20',
  difference: 'subtract-10',
  product: 'times-2,3,4,5,6,7,8,9,10',
  digits: 'digits',
  fraction: 'fraction',
};

export function migrate2To3(data: unknown): Save {
  const old = check(SAVE, data);
  const inHand = old.game && game(old.game);
  return {
    settings: old.settings && settings(old.settings),
    game: inHand,
    results: old.results?.map(result),
    answers: inHand ? answersIn(inHand) : [],
    damaged: old.damaged,
  };
}

/** Version 2 stored no way, but only the rules that its tile had left. */
function wayOf({ rules, ask = 'nothing' }: Partial<Pick<v2.SavedGame, 'rules' | 'ask'>>): OldWay {
  if (rules && rules.score !== 'rank') return 'maths';
  if (ask !== 'nothing') return 'whoWins';
  const isQuick =
    rules?.deck === '2-10' && rules['won-cards'] !== 'kept' && rules['turn-limit'] === 'none';
  return isQuick ? 'quick' : 'classic';
}

function settings({ rules, ask, ...rest }: Partial<v2.SavedSettings>): Partial<SavedSettings> {
  if (!rules) return ask ? { ...rest, way: wayOf({ ask }) } : rest;
  const way = wayOf({ rules, ask });
  const maths = {
    set: SETS[rules.score],
    ask: way === 'maths' ? (ask ?? 'nothing') : 'score',
    longer: way === 'maths' && rules['won-cards'] !== 'kept',
    compare: 'compare-10',
  };
  // Without the numbers deck, the deck and the aces of Who wins? were the family's own.
  const isOwn = way === 'whoWins' && !(rules.deck === 'A-10' && rules.aces === 'low');
  return {
    ...rest,
    way,
    maths,
    regulars: [],
    lesson: null,
    rules: isOwn ? rules : { ...rules, ...WITHOUT_TILE[way] },
  };
}

function game({ stopped, ...rest }: v2.SavedGame): SavedGame {
  return {
    ...rest,
    way: wayOf(rest),
    given: {},
    earlier: [],
    stoppedAt: stopped ? rest.cursor.turn : null,
  };
}

/** Only a standard game set records. Of any other, the way is not known. */
function result(old: v2.SavedResult): SavedResult {
  return { ...old, time: 0, way: old.setsRecords ? 'classic' : null };
}

/** Version 2 kept only whether each answer in the game in hand was right, and not when it was given. */
function answersIn(saved: SavedGame): NonNullable<Save['answers']> {
  const { id, ask, rules, players } = saved;
  if (ask !== 'score' || !['sum', 'difference', 'product'].includes(rules.score)) return [];
  const game = gameOf(saved);
  return namesIn(players).flatMap((name, seat) => {
    const answers = Object.entries(saved.answers).flatMap(([key, right]) => {
      const [turn = 0, round = 0, giver] = key.split('.').map(Number);
      const play = giver === seat && game.turn(turn + 1)?.rounds[round]?.plays[seat];
      if (!play) return [];
      const { x, y } = expressionIn(play.up, rules);
      const operation = rules.score as 'sum';
      return { at: `0.${turn}.${round}`, operation, x, y, given: right ? play.score : null, right };
    });
    return name ? { id, seat, name, time: 0, answers } : [];
  });
}
