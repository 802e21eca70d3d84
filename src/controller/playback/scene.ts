import { ranking, type Ranked } from '../../messages/sums.ts';
import {
  ACE,
  highestFirst,
  isNumber,
  type Card,
  type Pile,
  type PlayingCard,
} from '../../rules/card.ts';
import type { Position } from '../../rules/dealing.ts';
import type { Ending } from '../../rules/ending.ts';
import { cardsHeld, cardsToPlay } from '../../rules/holding.ts';
import { cardsUp, type HouseRules } from '../../rules/house-rules.ts';
import { lastRound, warsIn, type Round, type Turn } from '../../rules/report.ts';
import { mapSeats, type BySeat, type Seat } from '../../rules/seats.ts';
import { calledToWar } from '../../rules/war.ts';
import { isBetweenTurns, isWarCalled, roundAt, waitingFor } from '../play/cursor.ts';
import { endingOf, isOver, type Match } from '../play/match.ts';
import { isLastFrame, type Frame } from './frames.ts';

/** What can be seen of one player. */
export interface Side {
  /** Their cards on the table, in the order laid. A card that is face down is null. */
  readonly laid: readonly (Card | null)[];
  /** The place in `laid` of the first card that is being compared, or is about to be. */
  readonly firstUp: number;
  /** Once a turn is decided, the cards that open the next, for their faces to be drawn ahead. */
  readonly next?: Pile | undefined;
  /** Whether the score of those cards may be shown. */
  readonly showsScore: boolean;
  readonly toPlay: number;
  readonly won: number;
  readonly state: 'to-flip' | 'waiting' | 'shuffling' | 'out';
  /** Why their cards on the table no longer count, if a war has gone on without them. */
  readonly leftOut: 'not-tied' | 'too-few' | null;
}

/** All that the players can see in a frame. Only `next` holds a card that they cannot. */
export interface Scene {
  /** The turn whose cards are on the table. */
  readonly turnNumber: number;
  readonly sides: BySeat<Side>;
  /** How many wars have been called in a turn that is not yet decided. */
  readonly wars: number;
  /** Whether the last of those is new, with no card yet laid for it. */
  readonly isWarNew: boolean;

  /** Who took the cards that are still in view, and whether their own card won them. */
  readonly verdict: { readonly taker: Seat | null; readonly byCard: boolean } | null;
  /** The players in the deciding round, the best first. */
  readonly ranking: readonly Ranked[];
  /** What a war's winner took from the others, once that has been turned over. */
  readonly captured: Pile;
  /** The best of those, if it is an ace or a joker, and worth having. */
  readonly prize: PlayingCard | null;
  /** The last turn's cards, which go under its winner's pile while the next ones are flipped. */
  readonly swept: Pick<Turn, 'table' | 'taker'> | null;
  /** Null until the last verdict has been seen. */
  readonly ending: Ending | null;
  /** While the cards are dealt one at a time, how many each player has so far. */
  readonly dealt: BySeat<number> | null;
  /** How many turns are left, once the turn limit is near. */
  readonly toGo: number | null;
}

/** How many turns before a turn limit the countdown starts. */
export const LAST_TURNS = 5;

export function sceneOf(frame: Frame): Scene {
  const { match, kind } = frame;
  const { game, cursor } = match;
  const decided = (isBetweenTurns(cursor) && game.turn(cursor.turn)) || null;
  const revealed = decided && warsIn(decided) > 0 && kind !== 'haul';
  const captured =
    revealed && decided.taker !== null
      ? decided.table.filter((_, seat) => seat !== decided.taker).flat()
      : [];
  const last = !decided && cursor.round === 0 && game.turn(cursor.turn);
  return {
    turnNumber: turnInView(match),
    sides: mapSeats(match.players, (_, seat) =>
      decided ? sideAfter(frame, decided, seat) : sideDuring(frame, seat),
    ),
    wars: cursor.round,
    isWarNew: isWarCalled(cursor),

    verdict: decided && { taker: decided.taker, byCard: lastRound(decided).leaders.length === 1 },
    ranking: decided ? ranking(lastRound(decided), game.rules) : [],
    captured,
    prize: prizeAmong(captured, game.rules),
    swept: last ? { table: last.table, taker: last.taker } : null,
    ending: isLastFrame(frame) ? endingOf(match) : null,
    dealt: null,
    toGo: lastTurnsLeft(match),
  };
}

export function whileDealing(scene: Scene, dealt: BySeat<number>): Scene {
  const sides = mapSeats(scene.sides, (side, seat): Side => ({
    ...side,
    toPlay: dealt[seat],
    state: 'waiting',
  }));
  return { ...scene, sides, dealt, ending: null };
}

export function turnInView({ cursor }: Match): number {
  return isBetweenTurns(cursor) ? Math.max(cursor.turn, 1) : cursor.turn + 1;
}

/** The turn limit, or the turn at which the cards will run out if won ones are kept and that is sooner. */
export function finishLine({ game, cursor }: Match): number | 'none' {
  const { rules } = game;
  if (rules['turn-limit'] === 'none' || rules['won-cards'] !== 'kept') return rules['turn-limit'];
  const hands = game.positionAfter(cursor.turn).holdings.map(({ hand }) => hand.length);
  // A turn needs two players.
  const [, second = 0] = hands.sort((one, other) => other - one);
  return Math.min(rules['turn-limit'], cursor.turn + Math.floor(second / cardsUp(rules)));
}

export function lastTurnsLeft(match: Match): number | null {
  const limit = finishLine(match);
  if (limit === 'none' || endingOf(match)) return null;
  const left = limit - match.cursor.turn;
  return left <= LAST_TURNS ? left : null;
}

/** A player with nothing to play is not out while they hold the most, since kept cards can still win. */
export function isOut({ holdings }: Position, seat: Seat, rules: HouseRules): boolean {
  const held = cardsHeld(holdings[seat]).length;
  const canPlay = cardsToPlay(holdings[seat], rules).length >= cardsUp(rules);
  return !canPlay && holdings.some((other) => cardsHeld(other).length > held);
}

function whyLeftOut(rounds: readonly Round[], seat: Seat, rules: HouseRules): Side['leftOut'] {
  const theirLast = rounds.findLast(({ plays }) => plays[seat]);
  if (!theirLast || theirLast === rounds.at(-1)) return null;
  return calledToWar(theirLast, rules).includes(seat) ? 'too-few' : 'not-tied';
}

function prizeAmong(cards: Pile, rules: HouseRules): PlayingCard | null {
  const [best] = highestFirst(cards);
  if (!best || isNumber(best) || rules.wins === 'low') return null;
  const acesAreHigh = rules.aces !== 'low' && rules.score === 'rank';
  return best.rank > ACE || (best.rank === ACE && acesAreHigh) ? best : null;
}

function cardsIn(rounds: readonly Round[], seat: Seat, allFaceUp: boolean): (Card | null)[] {
  return rounds.flatMap(({ plays }) => {
    const { laid = [], up = [] } = plays[seat] ?? {};
    return laid.map((card, place) => (allFaceUp || place >= laid.length - up.length ? card : null));
  });
}

/** A decided turn's cards stay in view until the next flip. */
function sideAfter({ match, kind }: Frame, turn: Turn, seat: Seat): Side {
  const { game, cursor } = match;
  const holding = turn.after.holdings[seat];
  const toPlay = cardsToPlay(holding, game.rules).length;
  const laid = cardsIn(turn.rounds, seat, kind !== 'haul');
  const state = (): Side['state'] => {
    if (!isOver(match) && waitingFor(game, cursor).includes(seat)) return 'to-flip';
    return isOut(turn.after, seat, game.rules) && seat !== turn.taker ? 'out' : 'waiting';
  };
  return {
    laid,
    firstUp: laid.length - cardsUp(game.rules),
    showsScore: true,
    next: roundAt(game, cursor)?.plays[seat]?.laid,
    toPlay,
    won: holding.won.length,
    state: state(),
    leftOut: whyLeftOut(turn.rounds, seat, game.rules),
  };
}

function sideDuring(frame: Frame, seat: Seat): Side {
  const { match, landing } = frame;
  const { game, cursor } = match;
  const holding = game.positionAfter(cursor.turn).holdings[seat];
  const rounds = game.turn(cursor.turn + 1)?.rounds ?? [];
  const round = roundAt(game, cursor);

  const earlier = cardsIn(rounds.slice(0, cursor.round), seat, false);
  const fresh = round && cursor.flipped[seat] ? cardsIn([round], seat, false) : [];
  const landed = landing?.seats.includes(seat) ? fresh.slice(0, landing.cards).fill(null) : fresh;
  const laid = [...earlier, ...landed];
  // Until a new card lands, it is the last round's that are being compared.
  const whenAllLanded = landed.length > 0 ? earlier.length + fresh.length : earlier.length;

  const state = stateDuring(frame, seat);
  const isShuffledIn = state === 'shuffling' || laid.length > holding.hand.length;
  return {
    laid,
    firstUp: whenAllLanded - cardsUp(game.rules),
    toPlay: cardsToPlay(holding, game.rules).length - laid.length,
    showsScore: fresh.length === 0,
    won: isShuffledIn ? 0 : holding.won.length,
    state,
    leftOut: whyLeftOut(rounds.slice(0, cursor.round + 1), seat, game.rules),
  };
}

function stateDuring({ match, landing, kind }: Frame, seat: Seat): Side['state'] {
  const { game, cursor } = match;
  const play = roundAt(game, cursor)?.plays[seat];
  if (isOut(game.positionAfter(cursor.turn), seat, game.rules)) return 'out';
  if (kind === 'shuffle' && play?.reshuffled && landing?.seats.includes(seat)) return 'shuffling';
  return !isOver(match) && waitingFor(game, cursor).includes(seat) ? 'to-flip' : 'waiting';
}
