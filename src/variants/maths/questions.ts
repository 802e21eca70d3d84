// Once the cards are up, a practice game waits for an answer. A wrong one changes nothing in the game.
import { allAreUp, roundAt, type Cursor } from '../../controller/play/cursor.ts';
import type { Match, Move, VariantMove } from '../../controller/play/match.ts';
import { judgeIfReady, standardMove } from '../../controller/play/moves.ts';
import { expressionIn } from '../../rules/arithmetic.ts';
import { alone, seatsFor, seatsWhere, type Seat } from '../../rules/seats.ts';
import type { Answer } from '../../storage/current.ts';
import { questionIn, type Ask } from './rules.ts';

/** What children are asked, and how they have answered. */
export interface Practice {
  /** Whether each first answer was right, by `answerKey`. */
  readonly answers: Readonly<Record<string, boolean>>;
  /** What was given instead, where a first answer of a player's own was wrong. */
  readonly given: Readonly<Record<string, number>>;
  /** Who has answered rightly in the round that is up. */
  readonly answered: readonly Seat[];
  /** What was played before "Shuffle and play on". */
  readonly earlier: readonly MathsMatch[];
}

export interface MathsMatch extends Match {
  /** Left out in a game that asks no questions. */
  readonly practice?: Practice | undefined;
}

/** A pick of the winner, in which null is "War!", or a player's own sum, difference or product. */
export type Reply = VariantMove &
  ({ readonly winner: Seat | null } | { readonly seat: Seat; readonly score: number });

export function guess(winner: Seat | null): Reply {
  return { type: 'variant', winner };
}

export function ownAnswer(seat: Seat, score: number): Reply {
  return { type: 'variant', seat, score };
}

/** A game that plays on from an `earlier` one keeps that, for the sake of its answers. */
export function newPractice(earlier?: MathsMatch): Practice {
  const practice = earlier?.practice;
  const games = practice
    ? [...practice.earlier, { ...earlier, practice: { ...practice, earlier: [] } }]
    : [];
  return { answers: {}, given: {}, answered: [], earlier: games };
}

/** A reply is a move, and the cards are compared after the last right one. The rest is standard. */
export function mathsMove(match: MathsMatch, move: Move): MathsMatch {
  const isReply = move.type === 'variant' && awaitsAnswer(match);
  const next: MathsMatch = isReply
    ? judgeIfReady(withReply(match, move as Reply))
    : standardMove(match, move);
  if (!next.practice || next.cursor === match.cursor) return next;
  return { ...next, practice: { ...next.practice, answered: [] } };
}

export function questionOf({ game }: Match): Ask {
  return questionIn(game.rules);
}

/** The people who have yet to give their own score. A computer knows its own. */
export function yetToAnswer(match: MathsMatch): Seat[] {
  const { game, cursor, players } = match;
  const round = questionOf(match) === 'score' && allAreUp(cursor) && roundAt(game, cursor);
  if (!round) return [];
  const laidCards = seatsWhere(round.plays, (play) => play?.laid.length);
  return laidCards.filter((seat) => !players[seat].computer && !hasAnswered(match, seat));
}

export function hasAnswered({ practice }: MathsMatch, seat: Seat): boolean {
  return practice?.answered.includes(seat) ?? false;
}

export function awaitsAnswer(match: MathsMatch): boolean {
  if (questionOf(match) === 'winner') return allAreUp(match.cursor) && !hasAnswered(match, 0);
  return yetToAnswer(match).length > 0;
}

/** A reply that was not asked for returns the very same match. */
export function withReply(match: MathsMatch, reply: Reply): MathsMatch {
  const { game, cursor, practice, players } = match;
  const round = roundAt(game, cursor);
  if (!practice || !round) return match;

  const noting = (
    key: string,
    isRight: boolean,
    seats: readonly Seat[],
    given = practice.given,
  ): MathsMatch => ({
    ...match,
    practice: {
      ...practice,
      given,
      answers: { ...practice.answers, [key]: practice.answers[key] ?? isRight },
      answered: isRight ? [...practice.answered, ...seats] : practice.answered,
    },
  });
  if ('score' in reply) {
    const { seat, score } = reply;
    if (!yetToAnswer(match).includes(seat)) return match;
    const key = answerKey(cursor, seat);
    const isRight = score === round.plays[seat]?.score;
    const given =
      isRight || key in practice.answers ? practice.given : { ...practice.given, [key]: score };
    return noting(key, isRight, [seat], given);
  }
  if (questionOf(match) !== 'winner' || !awaitsAnswer(match)) return match;
  // The winner is picked by everyone together.
  return noting(answerKey(cursor), reply.winner === alone(round.leaders), seatsFor(players.length));
}

/** "turn.round" for the winner of a round, and "turn.round.seat" for a player's own score. */
export function answerKey({ turn, round }: Pick<Cursor, 'turn' | 'round'>, seat?: Seat): string {
  return seat === undefined ? `${turn}.${round}` : `${turn}.${round}.${seat}`;
}

/** The match, after whatever was played before "Shuffle and play on". */
export function withEarlierGames(match: MathsMatch): MathsMatch[] {
  return [...(match.practice?.earlier ?? []), match];
}

/** Whether each first answer was right, in the turn in hand too, but in none that was taken back. */
export function firstAnswers(match: MathsMatch, seat?: Seat): boolean[] {
  return withEarlierGames(match).flatMap(({ practice, cursor, furthest }) => {
    const lastCounted = cursor.turn === furthest ? cursor.turn : cursor.turn - 1;
    return Object.entries(practice?.answers ?? {}).flatMap(([key, isRight]) => {
      const [turn = 0, , giver] = key.split('.').map(Number);
      return turn <= lastCounted && (seat === undefined || seat === giver) ? isRight : [];
    });
  });
}

/** A child's first answer to one fact, before it is stored with its time. */
export type FirstAnswer = Omit<Answer, 'time' | 'order'>;

/** Every first answer that a player has given for their own score, even in turns that were taken back. */
export function answersOf(match: MathsMatch, seat: Seat): FirstAnswer[] {
  if (questionOf(match) !== 'score') return [];
  return withEarlierGames(match).flatMap(({ practice, game }, number) =>
    Object.entries(practice?.answers ?? {}).flatMap(([key, right]) => {
      const [turn = 0, round = 0, giver] = key.split('.').map(Number);
      const play = giver === seat && game.turn(turn + 1)?.rounds[round]?.plays[seat];
      if (!play) return [];
      const given = right ? play.score : (practice?.given[key] ?? null);
      const fact = expressionIn(play.up, game.rules) as Pick<Answer, 'operation' | 'x' | 'y'>;
      return { at: `${number}.${turn}.${round}`, ...fact, given, right };
    }),
  );
}
