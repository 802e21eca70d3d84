// Says in one sentence why another card was better, and whether a war decided the game.
import { endingOf } from '../../controller/play/match.ts';
import { shownRank } from '../../formats/cards.ts';
import type { PlayingCard } from '../../rules/card.ts';
import { pileSizes } from '../../rules/dealing.ts';
import { cardsAtStake, warsIn } from '../../rules/report.ts';
import { leadOf, type Candidate } from './clever.ts';
import { t } from './messages/index.ts';
import type { TacticsMatch } from './moves.ts';
import type { Mistake } from './review.ts';
import { openCards, type TacticsGame } from './rules.ts';
import { pickingAt } from './visible.ts';

export function reasonFor(
  { turn, made, seat, played, better }: Mistake,
  game: TacticsGame,
): string {
  const words = t().reasons;
  const picking = pickingAt(game, turn, made);
  const open = openCards(picking.position.holdings[seat]);
  const name = ({ place }: Candidate): string =>
    t().card.rank(shownRank((open[place] as PlayingCard).rank, game.rules));
  const [card, other, lead] = [name(played), name(better), leadOf(picking)];
  const picksLast = made === picking.order.length - 1;
  const [, war] = game.turn(turn + 1)?.rounds ?? [];

  if (picksLast && played.gap === 0 && war) {
    const stake = made + 1 + war.plays.reduce((sum, play) => sum + (play?.laid.length ?? 0), 0);
    return (lead > 0 ? words.warWhenAhead : words.war)(stake, other);
  }
  if (picksLast && better.gap === 0) return (lead < 0 ? words.noWarWhenBehind : words.noWar)(other);
  if (played.gap === 0 && !picksLast) return words.allowedWar(card, other);
  if (better.gap > 0 && played.gap <= 0) return words.couldWin(other);
  if (better.worth > played.worth || played.gap === 0) return words.betterChance(other);
  if (better.gap > 0) return words.cheaper(card, other);
  return (played.gap > 0 ? words.tooDear : words.wasted)(card, other);
}

/** The largest war that the winner took, if losing it would have cost them the win. */
export function decidingWar(match: TacticsMatch): { turn: number; cards: number } | null {
  const { game, cursor } = match;
  const winner = endingOf(match)?.result;
  const [first = 0, second = 0] = pileSizes(game.pilesAfter(cursor.turn)).toSorted(
    (one, other) => other - one,
  );
  const wars = game.turns(cursor.turn).map((turn, before) => ({
    turn: before + 1,
    cards: warsIn(turn) > 0 && turn.taker === winner ? cardsAtStake(turn) : 0,
  }));
  const [largest] = wars.toSorted((one, other) => other.cards - one.cards);
  return largest && largest.cards > 0 && first - largest.cards <= second + largest.cards
    ? largest
    : null;
}
