import { applyMove } from '../../src/controller/play/moves.ts';
import { newMatch } from '../../src/controller/play/new-match.ts';
import { framesOf } from '../../src/controller/playback/frames.ts';
import { sceneOf } from '../../src/controller/playback/scene.ts';
import { variantFor } from '../../src/controller/setup/link.ts';
import { ownAnswer } from '../../src/variants/maths/questions.ts';
import { asking } from '../../src/variants/maths/rules.ts';
import { pickMove } from '../../src/variants/tactics/moves.ts';
import { TACTICS } from '../../src/variants/tactics/rules.ts';
import { setup } from './cards.ts';
import { variantNamed, VARIANTS, withId } from './variants.ts';

/** A stand-in for chance that counts up from 101. */
export function counting() {
  let next = 100;
  return () => ++next;
}

export const flip = (...seats) => ({ type: 'flip', seats });
export const [ADA, GRACE, BOTH, ALL] = [flip(0), flip(1), flip(0, 1), flip(0, 1, 2, 3)];
export const [UNDO, REDO, SKIP, STOP] = ['undo', 'redo', 'skip', 'stop'].map((type) => ({ type }));

export const NAMES = ['Ada', 'Grace', 'Cy', 'Di'];
export const COMPUTER = { name: null, computer: true };
export const person = (name) => ({ name, computer: false });

/** Ada, Grace and maybe Cy and Di at a deal, after some moves. */
export function match(deal, moves = [], changes = {}, request = {}) {
  const { ask = 'nothing', players, way, ...rest } = request;
  const asked = { ...setup(deal, changes), ...rest };
  const rules = { ...asked.rules, ...asking(ask) };
  const variant = variantNamed(way) ?? variantFor(rules, VARIANTS);
  const seated = (players ?? NAMES.slice(0, rules.players).map(person)).map(withId);
  return moves.reduce(applyMove, newMatch({ variant, ...asked, rules }, seated, counting()));
}

/** The frames that animate the last of the moves. */
export function frames(deal, moves, ...how) {
  const before = match(deal, moves.slice(0, -1), ...how);
  const move = moves.at(-1);
  return move
    ? framesOf(applyMove(before, move), move, before)
    : framesOf(before, { type: 'deal' }, null);
}

/** The move that starts a game, with this `id`. */
export const deal = (number, id = 'a', changes = {}) => ({
  type: 'deal',
  match: { ...match(number, [], changes), id },
});

/** The cursor of two players between turns. */
export const afterTurn = (turn) => ({ turn, round: 0, flipped: [false, false] });

/** The table once everything has been animated. */
export const scene = (match) => sceneOf({ match, kind: 'rest', duration: 0 });

export const pick = (place) => pickMove(place);

/** A match of Tactics after some moves. A number is a pick. */
export const picking = (deal, moves = [], changes = {}, request = {}) =>
  match(
    deal,
    moves.map((move) => (typeof move === 'number' ? pick(move) : move)),
    { ...TACTICS, ...changes },
    request,
  );

export const answer = ownAnswer;

/** Addition War, in which each child gives their own sum. */
export const adding = (deal, moves, request = {}, changes = {}) =>
  match(
    deal,
    moves,
    { score: 'sum', deck: 'A-10', 'face-down': 0, ...changes },
    { ask: 'score', ...request },
  );

/** A war, in which Ada misses 7 + 6 at first. */
export const practised = () =>
  adding('7 6 2 2 / 9 4 3 3', [
    BOTH,
    answer(0, 12),
    answer(0, 13),
    answer(1, 13),
    BOTH,
    answer(0, 4),
    answer(1, 6),
  ]);
