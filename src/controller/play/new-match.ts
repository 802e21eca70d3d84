// The ways in which a match begins.
import { shuffle } from '../../rules/deck.ts';
import type { Fact } from '../../variants/maths/facts.ts';
import { Game } from '../../rules/game.ts';
import { cardsUp, type HouseRules } from '../../rules/house-rules.ts';
import { newStream } from '../../rules/random.ts';
import { bySeat, mapSeats, seatsFor, type Seat } from '../../rules/seats.ts';
import { dealFacts } from '../../variants/maths/dealing.ts';
import { askOf, newPractice, practiceAfter } from '../../variants/maths/questions.ts';
import { TacticsGame } from '../../variants/tactics/rules.ts';
import type { NextGame } from '../setup/link.ts';
import { afterTurn } from './cursor.ts';
import type { Match } from './match.ts';

/** Returns a random deal number. */
export type RandomSeed = () => number;

/** The facts that should come back to the player in a seat. */
export type ToPractise = (players: Match['players'], seat: Seat) => Fact[];

export function newMatch(
  { dealNumber, piles, rules, ask }: NextGame,
  { players, way }: Pick<Match, 'players' | 'way'>,
  randomSeed: RandomSeed,
  toPractise: ToPractise = () => [],
): Match {
  const number = dealNumber ?? (piles ? 1 : randomSeed());
  // With a deal number, everyone who has the link gets the same cards.
  const misses = (): Fact[][] =>
    seatsFor(players.length).map((seat) => (dealNumber === null ? toPractise(players, seat) : []));
  const setup = {
    dealNumber: number,
    piles: rules.facts ? dealFacts(rules.facts, number, misses()) : piles,
    rules,
  };
  const game = rules.choose ? new TacticsGame(setup) : new Game(setup);
  const dealtBy = dealNumber === null ? 'random' : 'number';
  return {
    id: `${randomSeed().toString(36)}-${randomSeed().toString(36)}`,
    players,
    way,
    game,
    origin: piles ? 'piles' : dealtBy,
    cursor: afterTurn(game, 0),
    furthest: 0,
    skippedFrom: null,
    stoppedAt: null,
    practice: newPractice(ask),
  };
}

/** The game just played, with a fresh shuffle. */
export function rematch(match: Match, randomSeed: RandomSeed, toPractise?: ToPractise): Match {
  return newMatch(
    { rules: match.game.rules, ask: askOf(match), dealNumber: null, piles: null },
    match,
    randomSeed,
    toPractise,
  );
}

/**
 * The way out of an endless deal: each keeps their cards but shuffles them. It is the same sitting,
 * so its result takes the place of "endless".
 */
export function playOn(match: Match, randomSeed: RandomSeed): Match {
  const { id, origin, game, cursor } = match;
  const piles = mapSeats(
    game.pilesAfter(cursor.turn),
    (pile) => shuffle(pile, newStream(randomSeed())).cards,
  );
  return {
    ...newMatch({ ...game.setup, piles, ask: askOf(match) }, match, randomSeed),
    id,
    origin: origin === 'piles' ? 'piles' : 'played-on',
    practice: practiceAfter(match),
  };
}

/** A game that was played on may seat somebody who is out. A link has no seat for them. */
export function linkTo(match: Match): NextGame {
  const { setup, rules } = match.game;
  const link = { ...setup, ask: askOf(match) };
  if (rules.facts) {
    // Where misses came back, the number would deal other cards. Nor may they go into a link.
    const plain = dealFacts(
      rules.facts,
      setup.dealNumber,
      match.players.map(() => []),
    );
    const isPlain = JSON.stringify(plain) === JSON.stringify(setup.piles);
    return { ...link, piles: null, dealNumber: isPlain ? setup.dealNumber : null };
  }
  const piles = setup.piles?.filter((pile) => pile.length >= cardsUp(rules));
  if (!piles) return link;
  const players = piles.length as HouseRules['players'];
  return { ...link, piles: bySeat(...piles), rules: { ...rules, players } };
}
