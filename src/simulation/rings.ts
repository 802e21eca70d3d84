// The kernel's cards: three rings of ranks, one for each seat and one for the deck. A pile is a
// stretch of its ring, taken from at the top and added to at the bottom, so no card ever moves.
import type { Rank } from '../rules/card.ts';
import { drawBelow, type Stream } from '../rules/random.ts';

export const DECK = 2;

// A thread has one set of rings, and these are constants, so the engine can compile `rankAt` to a
// single load. A ring's 128 places hold a pile and also a copy of any of its cards.
const rings = new Uint8Array(3 * 128);
const slot = (ring: number, place: number): number => (ring << 7) | (place & 127);

export const rankAt = (ring: number, place: number): Rank => rings[slot(ring, place)] as Rank;

export const setRank = (ring: number, place: number, rank: Rank): void => {
  rings[slot(ring, place)] = rank;
};

export function fillRing(ring: number, ranks: ArrayLike<Rank>): void {
  rings.set(ranks, slot(ring, 0));
}

/** `shuffle`, on the `count` cards from `top` down. */
export function shuffleRing(ring: number, top: number, count: number, stream: Stream): void {
  for (let last = count - 1; last > 0; last--) {
    const chosen = drawBelow(stream, last + 1);
    const rank = rankAt(ring, top + chosen);
    setRank(ring, top + chosen, rankAt(ring, top + last));
    setRank(ring, top + last, rank);
  }
}

const marked = new Uint8Array(rings.length);

/** Where the two piles are in their rings. Both players lay cards in step, so they share a top. */
export class Piles {
  top = 0;
  /** The first free place under each pile. */
  bottom0 = 0;
  bottom1 = 0;
  #markedTop = 0;
  #markedSize = 0;

  start(size0: number, size1: number): void {
    this.top = 0;
    this.bottom0 = size0;
    this.bottom1 = size1;
  }

  /** Remembers the piles, so that a repeat can be seen. */
  mark(): void {
    marked.set(rings);
    this.#markedTop = this.top;
    this.#markedSize = this.bottom0 - this.top;
  }

  areAsMarked(): boolean {
    const sameSize = this.bottom0 - this.top === this.#markedSize;
    return sameSize && this.#isAsMarked(0, this.bottom0) && this.#isAsMarked(1, this.bottom1);
  }

  #isAsMarked(seat: number, bottom: number): boolean {
    const moved = this.top - this.#markedTop;
    for (let place = this.top; place < bottom; place++) {
      if (rankAt(seat, place) !== marked[slot(seat, place - moved)]) return false;
    }
    return true;
  }
}
