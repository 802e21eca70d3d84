// The ways in which a match begins.
import { nameKey } from '../../formats/names.ts';
import { shuffle } from '../../rules/deck.ts';
import { Game } from '../../rules/game.ts';
import { newStream } from '../../rules/random.ts';
import { mapSeats } from '../../rules/seats.ts';
import type { NextGame } from '../setup/link.ts';
import { afterTurn } from './cursor.ts';
import type { Match } from './match.ts';

/** Returns a random deal number. */
export type RandomSeed = () => number;

export function newMatch(
  { variant, dealNumber, piles, rules }: NextGame,
  players: Match['players'],
  randomSeed: RandomSeed,
  earlier?: Match,
): Match {
  const game = new Game({ dealNumber: dealNumber ?? (piles ? 1 : randomSeed()), piles, rules });
  const dealtBy = dealNumber === null ? 'random' : 'number';
  const id = `${randomSeed().toString(36)}-${randomSeed().toString(36)}`;
  const match: Match = {
    id,
    players: withIds(players, id),
    variant,
    game,
    origin: piles ? 'piles' : dealtBy,
    cursor: afterTurn(game, 0),
    furthest: 0,
    skippedFrom: null,
    stoppedAt: null,
  };
  return variant.start?.(match, earlier) ?? match;
}

/** A new name becomes a new player. If it is in two seats, they are one player. */
function withIds(players: Match['players'], matchId: string): Match['players'] {
  const keys = players.map(({ name }) => name && nameKey(name));
  return mapSeats(players, (player, seat) => {
    const key = keys[seat];
    return player.id || !key ? player : { ...player, id: `${matchId}-${keys.indexOf(key)}` };
  });
}

/** The game just played, with a fresh shuffle. */
export function rematch({ variant, game, players }: Match, randomSeed: RandomSeed): Match {
  return newMatch(
    { variant, rules: game.rules, dealNumber: null, piles: null },
    players,
    randomSeed,
  );
}

/**
 * The way out of an endless deal: each keeps their cards but shuffles them. The match keeps its id,
 * so that its result takes the place of "endless".
 */
export function playOn(match: Match, randomSeed: RandomSeed): Match {
  const { id, origin, variant, players, game, cursor } = match;
  const piles = mapSeats(
    game.pilesAfter(cursor.turn),
    (pile) => shuffle(pile, newStream(randomSeed())).cards,
  );
  return {
    ...newMatch({ ...game.setup, variant, piles }, players, randomSeed, match),
    id,
    origin: origin === 'piles' ? 'piles' : 'played-on',
  };
}
