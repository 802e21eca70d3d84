// Picks the sentence that describes a turn or an ending.
import { shownRank } from '../formats/cards.ts';
import { isNumber, type Card, type Rank } from '../rules/card.ts';
import type { Ending, Result } from '../rules/ending.ts';
import { cardsUp, MAX_TURNS, type HouseRules } from '../rules/house-rules.ts';
import {
  cardsAtStake,
  lastRound,
  playersIn,
  playOf,
  warsIn,
  type Round,
  type Turn,
} from '../rules/report.ts';
import { alone, leaders, seatsFor, type BySeat, type Seat } from '../rules/seats.ts';
import { calledToWar, fullWar, warAfter } from '../rules/war.ts';
import { t } from './messages.ts';
import { say, type Phrase } from './phrase.ts';
import { answerOf, ranking, sumOf } from './sums.ts';

/** "Queen of hearts", "minus 7". */
export function cardName(card: Card, rules: HouseRules): string {
  if (isNumber(card)) return card.number < 0 ? t().card.minus(-card.number) : String(card.number);
  return t().card.name(shownRank(card.rank, rules), card.suit);
}

/** A result as a label for a count of games. */
export function resultName(result: Result): string {
  return result === 'draw'
    ? t().results.draws
    : result === 'endless'
      ? t().results.endless
      : t().results.wins(result);
}

/** Null where it is a score that is compared, and not one playing card. */
function rankUp(round: Round, seat: Seat, rules: HouseRules): Rank | null {
  const [card] = playOf(round, seat).up as [Card];
  return rules.score !== 'rank' || isNumber(card) ? null : shownRank(card.rank, rules);
}

/** What a player has in a round: "king", "13", "3/4". */
export function spoken(round: Round, seat: Seat, rules: HouseRules): string {
  const rank = rankUp(round, seat, rules);
  return rank === null ? answerOf(playOf(round, seat).up, rules) : t().card.rank(rank);
}

/** What a player has turned up, with no sum worked out: "king", "7 + 6". */
export function shown(round: Round, seat: Seat, rules: HouseRules): string {
  return rules.score === 'rank' ? spoken(round, seat, rules) : sumOf(playOf(round, seat).up, rules);
}

/** "13 > 11 = 11". */
export function comparison(round: Round, rules: HouseRules): string {
  return ranking(round, rules)
    .map(({ seat, sign }) => `${sign} ${spoken(round, seat, rules)}`)
    .join(' ')
    .trim();
}

/** "King against 9". */
export function against(round: Round, rules: HouseRules): string {
  return t().turn.against(playersIn(round).map((seat) => shown(round, seat, rules)));
}

/** "Two 7s". */
function describeTie(tie: Round, rules: HouseRules): string {
  const rank = rankUp(tie, tie.leaders[0] as Seat, rules);
  if (rank !== null) return t().turn.tieOfRanks(tie.leaders.length, rank);
  return t().turn.tieOfScores([...new Set(tie.leaders.map((seat) => spoken(tie, seat, rules)))]);
}

/** A tie, and what each player lays for the war that follows. */
export function describeWar(tie: Round, war: Round, rules: HouseRules): Phrase {
  const words = t().turn;
  const tied = describeTie(tie, rules);
  const fighters = playersIn(war);
  const laid = (seat: Seat): number => playOf(war, seat).laid.length;
  const [short = 0] = leaders(fighters, (seat) => -playOf(tie, seat).toPlay);
  const [other = 0] = leaders(fighters, laid);
  const held = playOf(tie, short).toPlay;
  const laying = words.laying(laid(other) - cardsUp(rules), cardsUp(rules));

  if (held >= fullWar(rules)) {
    const everyone = fighters.length === playersIn(tie).length;
    return everyone ? words.allLay(tied, laying) : words.someLay(tied, fighters, laying);
  }
  if (laid(short) === 0) return words.staysUp(tied, short, other, laying);
  return laid(other) === held
    ? words.allLayFewer(tied, short, held, laying)
    : words.oneLaysFewer(tied, short, held, other, laying);
}

/** How a turn was decided, and with more than two players, who is now out. */
export function describeTurn(turn: Turn, rules: HouseRules): Phrase {
  const outcome = describeOutcome(turn, rules);
  const worthSaying = rules.players > 2 && turn.taker !== null && rules['won-cards'] !== 'kept';
  return worthSaying && turn.out.length > 0 ? say`${outcome} ${t().turn.out(turn.out)}` : outcome;
}

function describeOutcome(turn: Turn, rules: HouseRules): Phrase {
  const words = t().turn;
  const round = lastRound(turn);
  const { taker } = turn;
  const haveNone = (seats: readonly Seat[]): boolean =>
    seats.every((seat) => playOf(round, seat).toPlay === 0);

  if (taker === null) {
    const called = calledToWar(round, rules);
    const short = called.filter((seat) => playOf(round, seat).toPlay < fullWar(rules));
    return short.length < called.length
      ? words.cannotFight(describeTie(round, rules), short)
      : words.nobodyFights(describeTie(round, rules), rules.players, haveNone(called));
  }
  if (round.leaders.length > 1) {
    const { dropOuts } = warAfter(round, rules);
    return words.forfeits(
      describeTie(round, rules),
      dropOuts,
      haveNone(dropOuts),
      words.takes(taker, cardsAtStake(turn), false),
    );
  }
  const loser = alone(playersIn(round).filter((seat) => seat !== taker));
  const takes = words.takes(taker, cardsAtStake(turn), warsIn(turn) > 0);
  return words.beats(
    spoken(round, taker, rules),
    loser === null ? null : spoken(round, loser, rules),
    takes,
  );
}

export function headline({ result }: Ending): Phrase {
  return typeof result === 'number' ? t().ending.wins(result) : [t().ending[result]];
}

/**
 * Why the game is over, given how many cards each player holds. A log keeps its released wording.
 * `afterTurn` is for where the last turn has just been told.
 */
export function describeEnding(
  ending: Ending,
  held: BySeat<number>,
  { isLog = false, afterTurn = false } = {},
): Phrase {
  const words = t().ending;
  const ahead = leaders(seatsFor(held.length), (seat) => held[seat]);
  const [first = 0] = ahead;
  const counts = held.toSorted((one, other) => other - one);
  const others = seatsFor(held.length)
    .filter((seat) => seat !== first)
    .sort((one, other) => held[other] - held[one]);
  const outright =
    isLog || held.length === 2
      ? words.lead(first, counts)
      : words.leadOfMany(first, held[first], others, (seat) => ` (${held[seat]})`);
  const lead = ahead.length > 1 ? words.level(ahead, held.length, held[first]) : outright;

  switch (ending.reason) {
    case 'played-out':
      if (counts[1] === 0) return words.hasAll(first);
      return isLog ? words.playedOut(lead) : words.turnLimit(lead);
    case 'table-left': {
      const end = ending.result === 'draw' ? words.drawnTable : words.tableLeft(lead);
      // With more than two, somebody who still has cards will wonder why it is over.
      return isLog || afterTurn || held.length === 2 ? end : say`${words.noWar} ${end}`;
    }
    case 'turn-limit':
      return words.turnLimit(lead);
    case 'stopped':
      return words.stopped(lead);
    case 'too-long':
      return words.tooLong(MAX_TURNS);
    case 'repeat':
      return words.repeat(ending.sameAsTurn);
  }
}
