// Between the match that the controller holds and the game that is stored.
import { allAreUp, isBetweenTurns, roundAt, waitingFor } from '../controller/play/cursor.ts';
import { lastTurn, type Match, type Practice } from '../controller/play/match.ts';
import { InputError } from '../formats/input-error.ts';
import { readPiles, writePile } from '../formats/piles.ts';
import { Game } from '../rules/game.ts';
import { cardsUp, houseRulesIn, STANDARD } from '../rules/house-rules.ts';
import { bySeat, mapSeats, seatsWhere } from '../rules/seats.ts';
import { factsIn } from '../variants/maths/fact-sets.ts';
import { keyOfFact } from '../variants/maths/facts.ts';
import { askOf, hasAnswered } from '../variants/maths/questions.ts';
import { factRules } from '../variants/maths/rules.ts';
import { readSet, writeSet } from '../variants/maths/set-names.ts';
import { cursorAt, goOf, isTactics, type TacticsMatch } from '../variants/tactics/moves.ts';
import { openCards, TACTICS, TacticsGame, type Picks } from '../variants/tactics/rules.ts';
import type { SavedGame } from './current.ts';

/** A save holds the cards as dealt as well as the deal number, so that each checks the other. */
export function saveMatch(match: Match): SavedGame {
  const { game, cursor, players, practice, ...rest } = match;
  const { facts, choose } = game.rules;
  const answered = mapSeats(players, (_, seat) => hasAnswered(match, seat));
  return {
    ...rest,
    players: [...players] as SavedGame['players'],
    rules: houseRulesIn(game.rules),
    ...(facts && { facts: { set: writeSet(facts.set), each: facts.each } }),
    ...(choose && isTactics(match) && { picks: match.game.picks.map((places) => [...places]) }),
    dealNumber: game.setup.dealNumber,
    piles: game.pilesAfter(0).map((pile) => writePile(pile)),
    cursor: { ...cursor, flipped: [...cursor.flipped], answered: [...answered] },
    ask: askOf(match),
    answers: practice?.answers ?? {},
    given: practice?.given ?? {},
    earlier: practice?.earlier.map(saveMatch) ?? [],
  };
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

/** Misses may have come back, so the piles are checked against the set, and not the deal number. */
function gameOfFacts(saved: SavedGame, { set, each }: NonNullable<SavedGame['facts']>): Game {
  const { players, wins } = saved.rules;
  const facts = { set: readSet(set), each };
  const rules = { ...STANDARD, players, wins, ...factRules(facts) };
  const known = new Set(factsIn(facts.set).map(keyOfFact));
  const size = cardsUp(rules);
  const piles = mapSeats(saved.piles, (text) => {
    const numbers = text.split(' ').map(Number);
    const keys = Array.from({ length: each }, (_, place) => {
      const [x = NaN, y = 0] = numbers.slice(place * size, (place + 1) * size);
      return keyOfFact({ operation: facts.set.operation, x, y });
    });
    if (numbers.length !== each * size || !keys.every((key) => known.has(key)))
      throw new InputError({ code: 'bad-field', field: 'game.piles' });
    return numbers.map((number) => ({ number }));
  });
  return new Game({ dealNumber: saved.dealNumber, piles, rules });
}

function gameOfPicks(saved: SavedGame, picks: Picks): Game {
  const { rules, ask, facts } = saved;
  if (
    facts ||
    ask !== 'nothing' ||
    rules.score !== TACTICS.score ||
    rules['won-cards'] !== TACTICS['won-cards']
  )
    throw new InputError({ code: 'bad-field', field: 'game.picks' });
  return new TacticsGame({ ...gameOf(saved).setup, rules: { ...rules, ...TACTICS } }, picks);
}

function loadGame(saved: SavedGame, known?: Game): Game {
  if (saved.picks) return gameOfPicks(saved, saved.picks);
  return saved.facts ? gameOfFacts(saved, saved.facts) : gameOf(saved, known);
}

export function loadMatch(saved: SavedGame, known?: Game): Match {
  const { id, way, origin, players, cursor, furthest, skippedFrom, stoppedAt } = saved;
  const bySeats = [saved.piles, players, cursor.flipped, cursor.answered];
  if (bySeats.some(({ length }) => length !== saved.rules.players))
    throw new InputError({ code: 'bad-field', field: 'game.players' });

  const match = {
    ...{ id, way, origin, furthest, skippedFrom, stoppedAt },
    players: bySeat(...players),
    game: loadGame(saved, known),
    cursor: { turn: cursor.turn, round: cursor.round, flipped: bySeat(...cursor.flipped) },
    practice: loadPractice(saved),
  };
  if (!isReachable(match) || (isTactics(match) && !followsPicks(match)))
    throw new InputError({ code: 'unreachable' });
  return match;
}

function loadPractice({ ask, answers, given, cursor, earlier }: SavedGame): Practice | null {
  if (ask === 'nothing') return null;
  return {
    ask,
    answers,
    given,
    answered: seatsWhere(bySeat(...cursor.answered), Boolean),
    earlier: earlier.map((each) => loadMatch({ ...each, earlier: [] })),
  };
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

/** Every finished turn has all its picks, each of an open card, and the cursor is not past the last. */
function followsPicks(match: TacticsMatch): boolean {
  const { game, cursor, furthest } = match;
  const arePossible = game.picks.every((places, turn) => {
    const order = game.turn(turn + 1) ? game.orderAfter(turn) : [];
    const { holdings } = game.positionAfter(turn);
    const open = order.map((seat) => openCards(holdings[seat]).length);
    const isWhole = turn === furthest || places.length === order.length;
    return isWhole && places.every((place, go) => place < (open[go] ?? 0));
  });
  const go = goOf(match);
  const isInOrder =
    cursor.round > 0 || String(cursorAt(game, go).flipped) === String(cursor.flipped);
  const isPicked = go.made <= (game.picks[go.turn]?.length ?? 0);
  return (
    arePossible && isInOrder && isPicked && [furthest, furthest + 1].includes(game.picks.length)
  );
}
