// Reads the rules' report of a turn as a path through the flowchart.
import { afterTurn, type Cursor } from '../../controller/play/cursor.ts';
import { against, describeEnding, headline } from '../../messages/narration.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { pileSizes } from '../../rules/dealing.ts';
import type { Result } from '../../rules/ending.ts';
import type { Game } from '../../rules/game.ts';
import { cardsAtStake, lastRound, playOf, type Round, type Turn } from '../../rules/report.ts';
import { bySeat, eachSeat, type BySeat } from '../../rules/seats.ts';
import { fullWar } from '../../rules/war.ts';
import type { StepName } from './algorithm.ts';
import type { en } from './messages/en.ts';
import { t } from './messages/index.ts';

/** One step of the flowchart, as it goes in a real game. */
export interface Visit {
  readonly step: StepName;
  /** Where the table is once the step is done. */
  readonly cursor: Cursor;
  readonly note: Phrase;
  /** What a decision looked at: "King against 9". */
  readonly values?: string;
  /** While dealing, how many cards each player has so far. */
  readonly held?: BySeat<number>;
}

const said = (): (typeof en)['algorithm']['visits'] => t().algorithm.visits;

/** The values stand beside the diamond, where there is little room. The note may give them `inFull`. */
function decision(
  step: keyof ReturnType<typeof said>['questions'],
  cursor: Cursor,
  yes: boolean,
  values: string,
  inFull = values,
): Visit {
  return { step, cursor, values, note: [said().decision(inFull, said().questions[step], yes)] };
}

/** A decision on how many cards each player has. */
function counting(
  step: Parameters<typeof decision>[0],
  cursor: Cursor,
  yes: boolean,
  counts: readonly number[],
): Visit {
  const values = t().list(counts.map(String));
  return decision(step, cursor, yes, values, said().holding(values));
}

/** Everything before the first flip. Given piles need no dealing. */
export function dealingVisits(game: Game): Visit[] {
  const cursor = afterTurn(game, 0);
  const first = isGameOver(game, 0);
  if (game.setup.piles) return [{ ...first, note: say`${said().laidOut} ${first.note}` }];

  const sizes = pileSizes(game.pilesAfter(0));
  const cards = sizes[0] + sizes[1];
  const held = bySeat(0, 0);
  const isDeckEmpty = (each: number): Visit => {
    const left = cards - 2 * each;
    const visit = decision('deckEmpty', cursor, left === 0, String(left), said().inDeck(left));
    return { ...visit, held: bySeat(each, each) };
  };
  const visits: Visit[] = [
    { step: 'start', cursor, note: [said().start(cards)] },
    { step: 'names', cursor, held, note: said().names([0, 1]) },
    { step: 'shuffle', cursor, held, note: [said().shuffled(game.setup.dealNumber)] },
    isDeckEmpty(0),
  ];
  for (let each = 1; each <= sizes[0]; each++) {
    const note = [said().dealt(each)];
    visits.push({ step: 'deal', cursor, held: bySeat(each, each), note }, isDeckEmpty(each));
  }
  return [...visits, first];
}

/** Everything from the flip that opens a turn to the check after it, or to the end. */
export function turnVisits(game: Game, number: number): Visit[] {
  const turn = game.turn(number);
  if (!turn) return [];
  return [
    ...turn.rounds.flatMap((round, place) => roundVisits(game, number, round, place)),
    ...outcomeVisits(game, number, turn),
    isGameOver(game, number),
    ...endVisits(game, number),
  ];
}

function cardsUpIn(number: number, round: number): Cursor {
  return { turn: number - 1, round, flipped: bySeat(true, true) };
}

function leftAfter(round: Round): readonly number[] {
  return eachSeat(2, (seat) => playOf(round, seat).toPlay);
}

function roundVisits(game: Game, number: number, round: Round, place: number): Visit[] {
  const [up, full] = [cardsUpIn(number, place), fullWar(game.rules)];
  const { 0: first, 1: second } = eachSeat(2, (seat) => playOf(round, seat).laid.length);
  const war = Math.min(first, second) === full ? 'fullWar' : 'shortWar';
  // These notes show before the cards do, so they name none.
  const laying: Visit =
    place === 0
      ? { step: 'flip', cursor: up, note: [said().flip(number)] }
      : { step: war, cursor: up, note: [said().lays(first, second)] };

  const [left, cards] = [leftAfter(round), against(round, game.rules)];
  const isOver = round.leaders.length === 1 || left.includes(0);
  const visits = [laying, decision('warOver', up, isOver, cards)];
  // Some house rules go on with a war when a pile is empty, and some give one up.
  const isFought = game.turn(number)?.rounds[place + 1] !== undefined;
  if (isOver && !isFought) return visits;
  const called = isFought ? { ...afterTurn(game, number - 1), round: place + 1 } : up;
  return [...visits, counting('fourEach', called, Math.min(...left) >= full, left)];
}

function outcomeVisits(game: Game, number: number, turn: Turn): Visit[] {
  const [round, up] = [lastRound(turn), cardsUpIn(number, turn.rounds.length - 1)];
  const [differ, left] = [round.leaders.length === 1, leftAfter(round)];
  const visits = [decision('differ', up, differ, against(round, game.rules))];
  if (!differ) visits.push(counting('oneHasCards', up, Math.max(...left) > 0, left));
  if (turn.taker === null) return visits;
  const note = said().takes(turn.taker, cardsAtStake(turn));
  return [...visits, { step: differ ? 'take' : 'forfeit', cursor: afterTurn(game, number), note }];
}

function isGameOver(game: Game, number: number): Visit {
  const [cursor, reason] = [afterTurn(game, number), game.endingAfter(number)?.reason];
  if (reason === 'repeat') return decision('gameOver', cursor, true, said().samePiles);
  if (reason === 'too-long')
    return decision('gameOver', cursor, true, t().table.turn(number, 'none'));
  const held = pileSizes(game.pilesAfter(number));
  return counting('gameOver', cursor, held.includes(0), held);
}

function endVisits(game: Game, number: number): Visit[] {
  const ending = game.endingAfter(number);
  if (!ending) return [];
  const [cursor, held] = [afterTurn(game, number), pileSizes(game.pilesAfter(number))];
  const shown: Visit = {
    step: showing(ending.result),
    cursor,
    note: say`${headline(ending)}. ${describeEnding(ending, held)}`,
  };
  const end: Visit = { step: 'end', cursor, note: [said().over] };
  const both = counting('bothHaveCards', cursor, !held.includes(0), held);
  if (ending.result === 'endless') return [both, shown, end];
  // A house rule may end the game with cards in both piles.
  if (!held.includes(0)) return [shown, end];
  return [both, counting('holdsAll', cursor, ending.result !== 'draw', held), shown, end];
}

function showing(result: Result): StepName {
  if (result === 'endless') return 'showEndless';
  return result === 'draw' ? 'showDraw' : 'showWinner';
}
