// The deals that `war check` gives a program. They are the same every time, for each size of war.
import { ACE, type Pile, type PlayingCard, type Rank } from '../../rules/card.ts';
import { newDeck, shuffle } from '../../rules/deck.ts';
import { Game } from '../../rules/game.ts';
import { CHOICES, STANDARD, type HouseRules } from '../../rules/house-rules.ts';
import { newStream } from '../../rules/random.ts';
import { lastRound, type Turn } from '../../rules/report.ts';
import { bySeat } from '../../rules/seats.ts';
import { fullWar } from '../../rules/war.ts';

export type Deal = readonly [Pile, Pile];
export type Pickup = HouseRules['pickup'];

export const FIXED_PICKUPS = CHOICES.pickup.filter((pickup) => pickup !== 'shuffled');

/** Deal numbers, by the cards face down. These are the first for which `hasWinner` holds within 900 turns, since a right program may give up on a long game. */
const WHOLE_GAMES = {
  '0': [839, 2490, 3321, 3952],
  '1': [489, 538, 762, 840],
  '2': [1, 19, 23, 33],
  '3': [21, 25, 31, 56],
  '4': [1, 4, 11, 12],
};

const pileOf = (...ranks: Rank[]): PlayingCard[] => ranks.map((rank) => ({ rank, suit: null }));
const fromBothSeats = ([one, other]: Deal): Deal[] => [
  [one, other],
  [other, one],
];

export function gameOf([one, other]: Deal, rules: HouseRules): Game {
  return new Game({ dealNumber: 1, piles: bySeat(one, other), rules });
}

/** These take every branch under step 5 of the outline but the last. The simplest come first. */
export function checkedDeals(rules: HouseRules): Deal[] {
  const full = fullWar(rules);
  const neighbours = Array.from({ length: ACE - 2 }, (_, step): Deal => [
    pileOf(step + 3),
    pileOf(step + 2),
  ]);
  const shortWars = (ties: number): number[][] =>
    Array.from({ length: full - 1 }, (_, place) => place + 1).flatMap((left) => [
      [ties, left, left + 1],
      [ties, full + 1, left],
      [ties, left, left],
    ]);
  // Each is how many ties, and how many cards the winner and the loser have after the last of them.
  const wars = [
    [1, full + 1, full + 1],
    [1, full, full + 1],
    [1, full + 1, full],
    [1, full, full],
    ...shortWars(1),
    [2, full + 1, full + 1],
    ...shortWars(2),
    [3, full, full],
  ] as [number, number, number][];

  const deals: Deal[] = [
    ...neighbours,
    [pileOf(ACE), pileOf(2)],
    [pileOf(9, 10, 6), pileOf(4, 5)],
    ...wars.map((war) => firstWithWinner(rules, (seed) => warDeal(seed, full, ...war))),
  ];
  return [...deals.flatMap(fromBothSeats), ...WHOLE_GAMES[rules['face-down']].map(wholeGame)];
}

/** A tie with an empty pile, which the classic rules leave open. */
export const OPEN_DEALS: readonly Deal[] = [
  ...fromBothSeats([pileOf(7), pileOf(7, 2)]),
  [pileOf(7), pileOf(7)],
];

/** A deal that opens on a war. Its face-down cards favour the loser, so comparing a wrong one shows. */
function warDeal(
  seed: number,
  full: number,
  ties: number,
  winnerHas: number,
  loserHas: number,
): Deal {
  const ranks = shuffle(newDeck(STANDARD), newStream(seed)).cards.map(({ rank }) => rank);
  const [low, high] = [ranks.filter((rank) => rank < 7), ranks.filter((rank) => rank > 8)];
  const lastTie = (ties - 1) * full;
  const deciding = lastTie + Math.min(full, winnerHas, loserHas);
  const pile = (left: number, isWinner: boolean): Pile =>
    pileOf(
      ...Array.from({ length: lastTie + 1 + left }, (_, place) => {
        if (place <= lastTie && place % full === 0) return 7 + ((place / full) % 2);
        const isHigh = place < deciding ? !isWinner : isWinner;
        return (isHigh ? high : low).pop() as Rank;
      }),
    );
  return [pile(winnerHas, true), pile(loserHas, false)];
}

function wholeGame(dealNumber: number): Deal {
  const piles = new Game({ dealNumber, piles: null, rules: STANDARD }).pilesAfter(0);
  return [piles[0], piles[1]];
}

/** The deal of the first seed that has a winner from both seats. */
function firstWithWinner(rules: HouseRules, dealOf: (seed: number) => Deal): Deal {
  for (let seed = 1; ; seed++) {
    const deal = dealOf(seed);
    if (fromBothSeats(deal).every((each) => hasWinner(each, rules))) return deal;
  }
}

/** Whether a deal has a winner under every fixed pickup, and meets no tie with an empty pile. */
function hasWinner(deal: Deal, rules: HouseRules): boolean {
  return FIXED_PICKUPS.every((pickup) => {
    const game = gameOf(deal, { ...rules, pickup });
    const { turns, ending } = game.finish();
    return (
      ending.reason === 'played-out' && lastRound(game.turn(turns) as Turn).leaders.length === 1
    );
  });
}
