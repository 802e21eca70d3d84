// A move changes the match at once, and its frames animate that: lay, turn, result. The cards then stay
// in view, and are swept up as the next turn begins.
import { playOf } from '../../rules/report.ts';
import { mapSeats, type Seat } from '../../rules/seats.ts';
import { isBetweenTurns, noneAreUp, roundAt, waitingFor } from '../play/cursor.ts';
import { endingOf, type Match } from '../play/match.ts';
import { HISTORY_MOVES, type MatchChange } from '../play/moves.ts';

/** Chooses a frame's sound and motion. A "jump" has neither, and "hush" is the pause before a war's cards turn. */
export type FrameKind =
  | 'jump'
  | 'deal'
  | 'shuffle'
  | 'down'
  | 'hush'
  | 'flip'
  | 'war'
  | 'take'
  | 'haul'
  | 'reveal'
  | 'end'
  | 'rest';

/** One step of a move's animation. */
export interface Frame {
  /** The match as far as the animation has come. */
  readonly match: Match;
  readonly kind: FrameKind;
  /** Milliseconds until the next frame. The last one stays. */
  readonly duration: number;
  /** Whether the last turn's cards are on their way to its winner. */
  readonly sweeps?: boolean;
  /** While a war's cards land one by one: whose they are, and how many are down so far. */
  readonly landing?: { readonly seats: readonly Seat[]; readonly cards: number };
}

/** How long a card takes to turn over, after which it can be read. */
export const TURNING = 285;
const LANDING = 190;
const HUSH = 455;
const SHUFFLING = 550;
const HAULING = 500;
/** The last verdict of a game is given time to be seen. */
export const LAST_VERDICT = 1300;
const STAYS = 0;

/** Whether the animation ends with this frame. */
export function isLastFrame({ duration }: Frame): boolean {
  return duration === STAYS;
}

/** The last frame is the match as it now is. */
export function framesOf(match: Match, { type }: MatchChange, before: Match | null): Frame[] {
  const only = (kind: FrameKind): Frame[] => [{ match, kind, duration: STAYS }];
  if (type === 'deal') return only('deal');
  if (!before || type === 'resume' || type === 'follow') return only('jump');
  if (HISTORY_MOVES.includes(type) || type === 'play-on') return only('jump');
  if (type === 'skip' || type === 'stop') return only('end');
  if (match.cursor === before.cursor) return only('rest');

  const judged = noneAreUp(match.cursor);
  const allUp = { ...before.cursor, flipped: mapSeats(match.players, () => true) };
  // A variant's move may make a new game, and cut off turns that had been played.
  const furthest = Math.min(before.furthest, match.furthest);
  const laid = judged ? { ...before, game: match.game, furthest, cursor: allUp } : match;
  const opening = laying(laid, before).map((frame, place) => ({
    ...frame,
    sweeps: place === 0 && isBetweenTurns(before.cursor),
  }));
  // In How it works, the end is a step of its own.
  const hasEnded = endingOf(match) !== null && type !== 'judge';
  return [...opening, ...(judged ? verdict(match, hasEnded) : only('rest'))];
}

/** A move shown whole, at once. The last verdict of a game is still seen before the end. */
export function withoutMotion(frames: readonly Frame[]): Frame[] {
  if (frames.at(-1)?.kind === 'end') return frames.slice(-2);
  // The one frame that is left keeps the sound that matters most.
  const { kind = 'rest' } = frames.findLast((frame) => frame.kind !== 'rest') ?? {};
  return frames.slice(-1).map((frame) => ({ ...frame, kind }));
}

/** The frames in which the cards that are new since `before` go down, and turn over. */
function laying(match: Match, { game, cursor }: Match): Frame[] {
  const round = roundAt(game, cursor);
  const seats = waitingFor(game, cursor).filter((seat) => match.cursor.flipped[seat]);
  if (!round || seats.length === 0) return [];

  const plays = seats.map((seat) => playOf(round, seat));
  const frames: Frame[] = [];
  const land = (cards: number, kind: FrameKind, duration: number): void =>
    void frames.push({ match, kind, duration, landing: { seats, cards } });

  if (plays.some(({ reshuffled }) => reshuffled)) land(0, 'shuffle', SHUFFLING);
  if (cursor.round > 0) {
    const most = Math.max(...plays.map(({ laid }) => laid.length));
    for (let cards = 1; cards <= most; cards++) land(cards, 'down', LANDING);
    land(most, 'hush', HUSH);
  }
  return [...frames, { match, kind: 'flip', duration: TURNING }];
}

function verdict(match: Match, hasEnded: boolean): Frame[] {
  const turn = isBetweenTurns(match.cursor) && match.game.turn(match.cursor.turn);
  if (!turn) return [{ match, kind: 'war', duration: STAYS }];

  const duration = hasEnded ? LAST_VERDICT : STAYS;
  const result: Frame[] =
    turn.rounds.length > 1
      ? [
          { match, kind: 'haul', duration: HAULING },
          { match, kind: 'reveal', duration },
        ]
      : [{ match, kind: 'take', duration }];
  return hasEnded ? [...result, { match, kind: 'end', duration: STAYS }] : result;
}
