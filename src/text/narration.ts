import type { Card } from '../rules/card.ts';
import { winnerOf, type Ending, type Result } from '../rules/ending.ts';
import { MAX_TURNS, type HouseRules } from '../rules/house-rules.ts';
import { leader, opponent, type Pair, type Seat } from '../rules/seats.ts';
import { cardsAtStake, lastRound, type Round, type Turn } from '../rules/turn.ts';
import { fullWar } from '../rules/war.ts';
import { capitalize, rankWord, shownRank } from './cards.ts';
import { count } from './numbers.ts';
import { player, say, type Phrase } from './phrase.ts';

/** For counts of many games. */
export const RESULT_NAMES: Record<Result, string> = {
  p1: 'Player 1 wins',
  p2: 'Player 2 wins',
  draw: 'Draws',
  endless: 'Endless',
};

export function spoken({ rank }: Card, rules: HouseRules): string {
  return rankWord(shownRank(rank, rules));
}

/** "King against 9". */
export function against({ faceUp }: Round, rules: HouseRules): string {
  return capitalize(faceUp.map((card) => spoken(card, rules)).join(' against '));
}

/** What the `number`th war of one turn is called. */
export function warName(number: number): string {
  return ['War', 'Double war', 'Triple war'][number - 1] ?? `War ×${number}`;
}

/** A tie, and what each player lays for the war that follows. */
export function describeWar(tie: Round, war: Round, rules: HouseRules): Phrase {
  const two = `Two ${spoken(tie.faceUp[0], rules)}s`;
  const lays = (seat: Seat): string => describeLaying(war.laid[seat].length);
  const short = opponent(leader(tie.held) ?? 1);
  const held = tie.held[short];
  const other = opponent(short);

  if (held >= fullWar(rules)) return say`${two}: war! Each lays ${lays(0)}.`;
  if (held === 0) {
    return say`${two}: a short war! ${player(short)} has no more, so that card stays up; ${player(other)} lays ${lays(other)}.`;
  }
  const why = say`${two}: a short war! ${player(short)} has only ${count(held, 'card')}`;
  return war.laid[other].length === held
    ? say`${why}, so each lays ${lays(short)}.`
    : say`${why} to lay; ${player(other)} lays ${lays(other)}.`;
}

function describeLaying(cards: number): string {
  return cards === 1 ? '1 face up' : `${cards - 1} face down and 1 up`;
}

/** How a turn was decided. */
export function describeTurn(turn: Turn, rules: HouseRules): Phrase {
  const { faceUp, held, winner: cardWinner } = lastRound(turn);
  const { winner } = turn;
  const two = `Two ${spoken(faceUp[0], rules)}s`;
  if (winner === null) {
    const lack = held[0] === 0 ? 'a card left' : 'enough cards';
    return say`${two}, and neither player has ${lack} for the war.`;
  }

  const loser = opponent(winner);
  const takes = say`${player(winner)} takes ${count(cardsAtStake(turn), 'card')}`;
  if (cardWinner === null) {
    const lack = held[loser] === 0 ? 'no card left' : 'too few cards';
    return say`${two}, but ${player(loser)} has ${lack} for the war: ${takes}.`;
  }
  const beats = `${capitalize(spoken(faceUp[winner], rules))} beats ${spoken(faceUp[loser], rules)}`;
  return say`${beats}: ${takes}${turn.wars > 0 ? ' in the war' : ''}.`;
}

export function headline(ending: Ending): Phrase {
  const winner = winnerOf(ending);
  if (winner !== null) return say`${player(winner)} wins`;
  return [ending.result === 'draw' ? "It's a draw" : 'This deal never ends'];
}

/** Why the game is over, given how many cards each player holds. */
export function describeEnding(ending: Ending, held: Pair<number>): Phrase {
  const ahead = leader(held);
  const score =
    ahead === null
      ? say`both hold ${count(held[0], 'card')}`
      : say`${player(ahead)} holds more cards, ${held[ahead]} to ${held[opponent(ahead)]}`;

  switch (ending.reason) {
    case 'played-out':
      return ahead === null ? say`Nobody takes the table.` : say`${player(ahead)} has every card.`;
    case 'turn-limit':
      return say`That was the last turn, and ${score}.`;
    case 'stopped':
      return say`You stopped here, and ${score}.`;
    case 'too-long':
      return say`Nobody has won in ${count(MAX_TURNS, 'turn')}.`;
    case 'repeat': {
      const when = ending.sameAsTurn === 0 ? 'at the start' : `after turn ${ending.sameAsTurn}`;
      return say`The piles are just as they were ${when}, so the same turns would repeat for ever.`;
    }
  }
}
