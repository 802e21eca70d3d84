import { think } from '../../src/variants/tactics/levels.ts';
import { review } from '../../src/variants/tactics/review.ts';
import { TACTICS, TacticsGame } from '../../src/variants/tactics/rules.ts';
import { visibleState } from '../../src/variants/tactics/visible.ts';
import { setup } from './cards.ts';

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

/** The review of a game's picks, made all at once. The computer's seats are passed over. */
export function mistakesIn(game, computers = [1]) {
  const players = game.setup.piles ?? [0, 1];
  const reviewing = review({
    game,
    players: players.map((_, seat) => ({ computer: computers.includes(seat) })),
    skippedFrom: null,
  });
  for (let step = reviewing.next(); ; step = reviewing.next()) if (step.done) return step.value;
}
