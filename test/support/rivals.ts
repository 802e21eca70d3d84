import { endingOf } from '../../src/controller/play/match.ts';
import { applyMove } from '../../src/controller/play/moves.ts';
import { goOf, pickerOf } from '../../src/variants/tactics/moves.ts';
import { RIVALS } from '../../src/variants/tactics/rivals.ts';
import { BOTH, person, pick, picking } from './match.ts';
import { pickOf } from './tactics.ts';

/** The computer at a level. */
export const rival = (id) => ({
  name: null,
  computer: true,
  level: RIVALS.find((each) => each.id === id),
});

/** Ada against a rival, on what counts as a random deal. */
export const duel = (deal, level = 'easy') => ({
  ...picking(deal, [], { jokers: 2 }, { players: [person('Ada'), rival(level)] }),
  origin: 'random',
});

/** How Ada does in these deals, picking as Clever against Easy. */
export const DEALS = { lost: 33, narrow: 53, large: 11 };

/** The moves that finish a match, with each seat picking as a level does. */
export function movesToEnd(match, ...levels) {
  const moves = [];
  while (!endingOf(match)) {
    const [seat, { turn, made }] = [pickerOf(match), goOf(match)];
    const level = levels[seat] ?? (seat === 0 ? 'clever' : 'easy');
    moves.push(seat === null ? BOTH : pick(pickOf(level, match.game, turn, made)));
    match = applyMove(match, moves.at(-1));
  }
  return moves;
}
