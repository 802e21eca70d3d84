// Between the match that the controller holds and the game that is stored.
import { allAreUp, isBetweenTurns, roundAt, waitingFor } from '../controller/play/cursor.ts';
import { lastTurn, type Match } from '../controller/play/match.ts';
import type { Variant } from '../controller/variant.ts';
import { InputError } from '../formats/input-error.ts';
import { readPiles, writePile } from '../formats/piles.ts';
import type { Level, Participant } from '../messages/players.ts';
import { Game } from '../rules/game.ts';
import { cardsUp, houseRulesIn } from '../rules/house-rules.ts';
import { bySeat, mapSeats } from '../rules/seats.ts';
import type { SavedGame, SavedSeat } from './current.ts';

/** A variant that has state of its own says how to store it. */
export interface StoredVariant extends Variant {
  readonly save?: {
    /** The fields that differ from those of a standard game. */
    write(match: Match, standard: SavedGame): Partial<SavedGame>;
    /** Builds the match with `matchAt`. Throws an `InputError` if the fields do not add up. */
    read(saved: SavedGame, variant: Variant): Match;
  };
  /** The stars that a match has earned, to be kept with its result. */
  stars?(match: Match): number;
}

/** A save holds the cards as dealt as well as the deal number, so that each checks the other. */
export function saveMatch(match: Match): SavedGame {
  const { id, origin, furthest, skippedFrom, stoppedAt, game, cursor, players } = match;
  const variant: StoredVariant = match.variant;
  const standard: SavedGame = {
    ...{ id, origin, furthest, skippedFrom, stoppedAt },
    way: variant.name,
    players: players.map(saveSeat),
    rules: houseRulesIn(game.rules),
    dealNumber: game.setup.dealNumber,
    piles: game.pilesAfter(0).map((pile) => writePile(pile)),
    cursor: { ...cursor, flipped: [...cursor.flipped], answered: players.map(() => false) },
    ...{ ask: 'nothing', answers: {}, given: {}, earlier: [] },
  };
  return { ...standard, ...variant.save?.write(match, standard) };
}

/** A named person is stored as just their id. */
export function saveSeat({ id, computer, animal, level, forgotten }: Participant): SavedSeat {
  return {
    player: id ?? null,
    computer,
    ...(!id && animal && { animal }),
    ...(level && { level: level.id as SavedSeat['level'] }),
    ...(forgotten && { forgotten }),
  };
}

/** All that a stored seat says, apart from which player had it. */
export function namelessSeat(
  { computer, animal, level: id, forgotten }: SavedSeat,
  levels: readonly Level[] = [],
): Participant {
  const level = levels.find((each) => each.id === id);
  return {
    name: null,
    computer,
    ...(animal && { animal }),
    ...(level && { level }),
    ...(forgotten && { forgotten }),
  };
}

/** The seats come back with ids but no names, which `Store` fills in. */
export function loadMatch(
  saved: SavedGame,
  variants: readonly StoredVariant[],
  known?: Game,
): Match {
  const variant = variants.find(({ name }) => name === saved.way);
  if (!variant) throw new InputError({ code: 'bad-field', field: 'game.way' });
  const match =
    variant.save?.read(saved, variant) ?? matchAt(saved, variant, () => gameOf(saved, known));
  // Another variant's field would otherwise be dropped in silence.
  const kept = saveMatch(match);
  const stray = Object.keys(saved).find((field) => !(field in kept));
  if (stray) throw new InputError({ code: 'bad-field', field: `game.${stray}` });
  return match;
}

/** The saved players at the saved place in a game. */
export function matchAt(saved: SavedGame, variant: Variant, loadGame: () => Game): Match {
  const { id, origin, players, cursor, furthest, skippedFrom, stoppedAt } = saved;
  const bySeats = [saved.piles, players, cursor.flipped, cursor.answered];
  if (bySeats.some(({ length }) => length !== saved.rules.players))
    throw new InputError({ code: 'bad-field', field: 'game.players' });

  const match = {
    ...{ id, variant, origin, furthest, skippedFrom, stoppedAt },
    players: mapSeats(players, (seat) => ({
      ...(seat.player && { id: seat.player }),
      ...namelessSeat(seat, variant.levels),
    })),
    game: loadGame(),
    cursor: { turn: cursor.turn, round: cursor.round, flipped: bySeat(...cursor.flipped) },
  };
  if (!isReachable(match)) throw new InputError({ code: 'unreachable' });
  return match;
}

/** If the save is of the `known` game, its turns need not be played again. */
export function gameOf(
  {
    rules,
    dealNumber,
    origin,
    piles: written,
  }: Pick<SavedGame, 'rules' | 'dealNumber' | 'origin' | 'piles'>,
  known?: Game,
): Game {
  // A game that is played on may seat a player who is already out.
  const piles = readPiles(
    written.map((text) => [{ text, where: 'game.piles' }]),
    rules,
    0,
  );
  if (piles.filter(({ length }) => length >= cardsUp(rules)).length < 2)
    throw new InputError({ code: 'bad-field', field: 'game.piles' });
  const wasDealt = origin === 'random' || origin === 'number';
  const setup = { dealNumber, piles: wasDealt ? null : piles, rules };
  const isKnown = known && JSON.stringify(known.setup) === JSON.stringify(setup);
  const game = isKnown ? known : new Game(setup);
  if (writePile(game.pilesAfter(0).flat()) !== writePile(piles.flat()))
    throw new InputError({ code: 'wrong-cards' });
  return game;
}

function isReachable(match: Match): boolean {
  const { game, cursor, furthest, skippedFrom, stoppedAt } = match;
  if (furthest > 0 && !game.turn(furthest)) return false;
  if (cursor.turn > lastTurn(match) || lastTurn(match) > furthest) return false;
  if (skippedFrom !== null && skippedFrom > cursor.turn) return false;
  if (isBetweenTurns(cursor)) return true;
  if (stoppedAt !== null || !roundAt(game, cursor)) return false;
  // Once nobody is waited for, every seat is marked.
  return waitingFor(game, cursor).length > 0 || allAreUp(cursor);
}
