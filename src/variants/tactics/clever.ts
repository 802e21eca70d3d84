// How each open card stands against the card to beat, and Clever's pick among them.
import { joinPiles, type Card, type Pile } from '../../rules/card.ts';
import { scoreOf, strength } from '../../rules/scoring.ts';
import type { Seat } from '../../rules/seats.ts';
import { openCards } from './rules.ts';
import type { Picking } from './visible.ts';

export interface Candidate {
  readonly place: number;
  /** Larger for a better card. */
  readonly worth: number;
  /** Its lead over the card to beat: the best that is laid, or open to somebody still to pick. 0 is a tie. */
  readonly gap: number;
  /** Its lead over just the cards that are laid. */
  readonly gapToLaid: number;
}

/** The picker's open cards, the worst first. */
export function candidatesIn({ rules, position: { holdings }, order, made }: Picking): Candidate[] {
  const laid = order.slice(0, made).map((seat) => holdings[seat].hand[0] as Card);
  const toCome = joinPiles(order.slice(made + 1).map((seat) => openCards(holdings[seat])));
  // What an ace is worth may depend on the cards beside it.
  const worth = (card: Card, beside: Card): number =>
    strength(scoreOf([card], [...laid, beside], rules), rules);
  const lead = (card: Card, rivals: Pile): number =>
    rivals.reduce(
      (least, rival) => Math.min(least, worth(card, rival) - worth(rival, card)),
      Infinity,
    );

  const candidates = openCards(holdings[order[made] as Seat]).map((card, place) => {
    const gapToLaid = lead(card, laid);
    return {
      place,
      worth: worth(card, card),
      gap: Math.min(gapToLaid, lead(card, toCome)),
      gapToLaid,
    };
  });
  return candidates.sort((one, other) => one.worth - other.worth);
}

/** The cheapest card that is sure to win, or else one that ties, or else the worst. */
export function cleverPick(candidates: readonly Candidate[]): number {
  const sure = candidates.find(({ gap }) => gap > 0);
  const tying = candidates.find(({ gap }) => gap === 0);
  return (sure ?? tying ?? candidates[0])?.place ?? 0;
}

/** The picker's won cards, less those of the best of the others. */
export function leadOf({ position: { holdings }, order, made }: Picking): number {
  const won = (isPicker: boolean): number =>
    Math.max(
      ...holdings.map(({ won }, seat) => ((seat === order[made]) === isPicker ? won.length : 0)),
    );
  return won(true) - won(false);
}
