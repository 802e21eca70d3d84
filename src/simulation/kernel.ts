// The rules a second time, for speed: ranks only, and nothing allocated while games are played.
// A property test holds this to rules/, and the comments name what each part stands for there.
import { ACE, type Rank } from '../rules/card.ts';
import { compare } from '../rules/compare.ts';
import { newDeck } from '../rules/deck.ts';
import type { Result } from '../rules/ending.ts';
import { looksForRepeats, MAX_TURNS, type HouseRules } from '../rules/house-rules.ts';
import { drawBelow, newStream, seed } from '../rules/random.ts';
import { SEATS, type Pair } from '../rules/seats.ts';
import { fullWar } from '../rules/war.ts';
import { DECK, fillRing, Piles, rankAt, setRank, shuffleRing } from './rings.ts';

const TIE = 2;
/** Most games are over by this turn, so until then a repeat is not worth looking for. */
const FIRST_MARK = 1024;

/** `compare` as a table, for the game being played. A constant, for the same reason as the rings. */
const winners = new Uint8Array(16 * 16);
const winnerOf = (first: Rank, second: Rank): number => winners[(first << 4) | second] as number;

/** `winner ? bottom1 : bottom0`, without a branch: -1 is all ones, and -0 is none. */
const winnersBottom = (winner: number, bottom0: number, bottom1: number): number =>
  bottom0 + (-winner & (bottom1 - bottom0));

export class Kernel {
  /** These describe the game just played. */
  turns = 0;
  wars = 0;

  readonly stream = newStream(1);
  readonly #piles = new Piles();
  readonly #deck: Uint8Array;
  readonly #winners: Uint8Array;
  /** The pick-up order as two bits: player 2's cards go first if `(winner & follows) ^ flips`. */
  readonly #follows: number;
  readonly #flips: number;
  readonly #shuffles: boolean;
  readonly #fullWar: number;
  readonly #lastTurn: number;

  constructor(readonly rules: HouseRules) {
    this.#deck = Uint8Array.from(newDeck(rules.deck), ({ rank }) => rank);
    this.#winners = winners.map((_, pair) => compare([pair >> 4, pair & 15], rules) ?? TIE);
    this.#follows = Number(rules.pickup === 'winner-first' || rules.pickup === 'loser-first');
    this.#flips = Number(rules.pickup === 'loser-first');
    this.#shuffles = rules.pickup === 'shuffled';
    this.#fullWar = fullWar(rules);
    this.#lastTurn = rules['turn-limit'] === 'none' ? MAX_TURNS : rules['turn-limit'];
  }

  /** `startingPosition`. Returns how many aces player 1 gets. */
  deal(dealNumber: number): number {
    const half = this.#deck.length >> 1;
    seed(this.stream, dealNumber);
    fillRing(DECK, this.#deck);
    shuffleRing(DECK, 0, 2 * half, this.stream);

    let aces = 0;
    for (let dealt = 0; dealt < half; dealt++) {
      setRank(0, half - 1 - dealt, rankAt(DECK, 2 * dealt));
      setRank(1, half - 1 - dealt, rankAt(DECK, 2 * dealt + 1));
      aces += Number(rankAt(DECK, 2 * dealt) === ACE);
    }
    this.#piles.start(half, half);
    return aces;
  }

  /** Starts from given piles, as they are or each shuffled. */
  setPiles(given: Pair<readonly Rank[]>, shuffled: boolean): void {
    for (const seat of SEATS) {
      fillRing(seat, given[seat]);
      if (shuffled) shuffleRing(seat, 0, given[seat].length, this.stream);
    }
    this.#piles.start(given[0].length, given[1].length);
  }

  /** `Game.finish` and `watchForEnding`. An endless game is noticed later here than there. */
  play(turnsSoFar = 0): Result {
    const piles = this.#piles;
    winners.set(this.#winners);
    this.turns = turnsSoFar;
    this.wars = 0;
    // Brent's method: compare each position with a marked one, and mark anew ever more rarely.
    const firstMark = looksForRepeats(this.rules) ? turnsSoFar + FIRST_MARK : MAX_TURNS;
    const quietUntil = Math.min(firstMark, this.#lastTurn);
    let nextMark = firstMark;

    for (;;) {
      const tie = this.#plainTurns(Math.max(quietUntil, this.turns + 1));
      if (tie && this.#war() === TIE) return 'draw';

      if (piles.top === piles.bottom0 || piles.top === piles.bottom1) return this.#mostCards();
      if (this.turns === this.#lastTurn) {
        return this.rules['turn-limit'] === 'none' ? 'endless' : this.#mostCards();
      }
      if (this.turns > firstMark && piles.areAsMarked()) return 'endless';
      if (this.turns === nextMark) {
        piles.mark();
        nextMark += nextMark - turnsSoFar;
      }
    }
  }

  /**
   * Plays turns until turn `until`, an empty pile or a tie, and says whether it was a tie.
   * Who wins a turn is a coin toss that a processor cannot predict, so no `if` depends on it.
   */
  #plainTurns(until: number): boolean {
    const piles = this.#piles;
    const follows = this.#follows;
    const flips = this.#flips;
    const shuffles = this.#shuffles;
    const stop = piles.top + until - this.turns;
    let { top, bottom0, bottom1 } = piles;
    let winner = 0;

    for (; top < stop && top < bottom0 && top < bottom1; top++) {
      const first = rankAt(0, top);
      const second = rankAt(1, top);
      winner = winnerOf(first, second);
      if (winner === TIE) break;

      const swap = shuffles ? 1 - drawBelow(this.stream, 2) : (winner & follows) ^ flips;
      const bottom = winnersBottom(winner, bottom0, bottom1);
      setRank(winner, bottom + swap, first);
      setRank(winner, bottom + (swap ^ 1), second);
      // Two more cards for the winner, and none for the other.
      bottom0 += (winner ^ 1) << 1;
      bottom1 += winner << 1;
    }

    this.turns += top - piles.top;
    piles.top = top;
    piles.bottom0 = bottom0;
    piles.bottom1 = bottom1;
    return winner === TIE;
  }

  /** `playRounds` and `cardsForWar`, for a turn that opens with a tie. `TIE` is a draw. */
  #war(): number {
    const { top, bottom0, bottom1 } = this.#piles;
    const full = this.#fullWar;
    const shortWar = this.rules['short-war'];
    let laid0 = 1;
    let laid1 = 1;
    this.turns++;

    for (;;) {
      this.wars++;
      const held0 = bottom0 - top - laid0;
      const held1 = bottom1 - top - laid1;
      const fewest = Math.min(held0, held1);
      if (shortWar === 'last-card' && held0 + held1 > 0) {
        laid0 += Math.min(held0, full);
        laid1 += Math.min(held1, full);
      } else if (fewest >= (shortWar === 'lose' ? full : 1)) {
        laid0 += Math.min(fewest, full);
        laid1 = laid0;
      } else {
        // The war cannot be fought, so the larger pile gets every card.
        return held0 === held1
          ? TIE
          : this.#pickUp(held0 > held1 ? 0 : 1, laid0 + held0, laid1 + held1);
      }

      const winner = winnerOf(rankAt(0, top + laid0 - 1), rankAt(1, top + laid1 - 1));
      if (winner !== TIE) return this.#pickUp(winner, laid0, laid1);
    }
  }

  /** `pickUp`: moves the top cards of both piles under the winner's. */
  #pickUp(winner: number, laid0: number, laid1: number): number {
    const piles = this.#piles;
    const { top } = piles;
    // Whoever laid fewer has none left, so their empty pile can simply move along with the top.
    piles.top += Math.max(laid0, laid1);
    const bottom0 = Math.max(piles.bottom0, piles.top);
    const bottom1 = Math.max(piles.bottom1, piles.top);

    const bottom = winnersBottom(winner, bottom0, bottom1);
    const swap = (winner & this.#follows) ^ this.#flips;
    const to0 = bottom + swap * laid1;
    const to1 = bottom + (1 - swap) * laid0;
    for (let card = 0; card < laid0; card++) setRank(winner, to0 + card, rankAt(0, top + card));
    for (let card = 0; card < laid1; card++) setRank(winner, to1 + card, rankAt(1, top + card));

    const won = laid0 + laid1;
    if (this.#shuffles) shuffleRing(winner, bottom, won, this.stream);
    piles.bottom0 = bottom0 + won * (1 - winner);
    piles.bottom1 = bottom1 + won * winner;
    return winner;
  }

  #mostCards(): Result {
    const { bottom0, bottom1 } = this.#piles;
    return bottom0 === bottom1 ? 'draw' : bottom0 > bottom1 ? 'p1' : 'p2';
  }
}
