import { endingOf } from '../../src/controller/play/match.ts';
import { applyMove } from '../../src/controller/play/moves.ts';
import { think } from '../../src/variants/tactics/levels.ts';
import { goOf, pickerOf } from '../../src/variants/tactics/moves.ts';
import { RIVALS } from '../../src/variants/tactics/rivals.ts';
import { TACTICS, TacticsGame } from '../../src/variants/tactics/rules.ts';
import { visibleState } from '../../src/variants/tactics/visible.ts';
import { setup } from './cards.ts';
import { BOTH, person, pick, picking } from './match.ts';

export const NO_WAR = '5 K 2 9 / Q 3 7 4';
export const MATCHED = '5 K 2 9 A / 3 5 7 4 8';

export const tactics = (deal, picks = [], changes = {}) =>
  new TacticsGame(setup(deal, { ...TACTICS, ...changes }), picks);

/** Plays a game out. `choose` gets the game, the turns finished and the picks made in this one. */
export function playedOut(game, choose) {
  for (let turn = 0; !game.endingAfter(turn); turn++) {
    for (let made = 0; made < game.orderAfter(turn).length; made++)
      game = game.withPick(turn, made, choose(game, turn, made));
  }
  return game;
}

/** The computer's pick, thought out all at once. */
export function pickOf(level, game, turns = 0, made = 0) {
  const thinking = think(level, visibleState(game, turns, made));
  for (let step = thinking.next(); ; step = thinking.next()) if (step.done) return step.value;
}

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
