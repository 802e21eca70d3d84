// Starts the WebAssembly kernel, and tells it the rules.
import binary from 'virtual:kernel';
import type { Card, Rank } from '../rules/card.ts';
import { handSize } from '../rules/dealing.ts';
import { newDeck } from '../rules/deck.ts';
import type { Result } from '../rules/ending.ts';
import {
  cardsUp,
  CHOICES,
  looksForRepeats,
  MAX_TURNS,
  type HouseRules,
} from '../rules/house-rules.ts';
import { aceBeater, scoreOf, strength } from '../rules/scoring.ts';
import type { Seat } from '../rules/seats.ts';
import { fullWar } from '../rules/war.ts';

/** One player's cards, by rank alone. */
export interface Ranks {
  readonly hand: readonly Rank[];
  readonly won: readonly Rank[];
}

export interface Kernel {
  /** Returns how many aces player 1 gets. */
  readonly deal: (dealNumber: number) => number;
  readonly seed: (dealNumber: number) => void;
  /** Starts from given cards in place of a deal, with each hand as it is or shuffled. */
  readonly give: (holdings: readonly Ranks[], shuffled: boolean) => void;
  readonly play: (turnsSoFar?: number) => Result;
  /** The turns and wars of the game just played. */
  readonly turns: () => number;
  readonly wars: () => number;
}

/** What kernel/game.ts exports. Whatever it takes is a number. */
type Exports = Record<
  'setRules' | 'prepareDeal' | 'prepareEights' | 'seed' | 'deal' | 'give' | 'play',
  (...values: number[]) => number
> &
  Record<'COUNT' | 'DECK' | 'GIVEN' | 'MERITS', { value: number }> & { memory: WebAssembly.Memory };

let started: Exports | undefined;

function start(): Exports {
  try {
    const bytes = Uint8Array.from(atob(binary), (byte) => byte.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Exports;
  } catch (cause) {
    throw new Error(`WebAssembly could not start (${(cause as Error).message})`, { cause });
  }
}

/** A thread has one kernel, so this one is good until the next is asked for. */
export function loadKernel(rules: HouseRules): Kernel {
  const kernel = (started ??= start());
  const { seed, deal, give, play, memory, COUNT, DECK, GIVEN, MERITS } = kernel;
  const bytes = new Uint8Array(memory.buffer);
  const cards = GIVEN.value;
  const place = (name: 'short-war' | 'pickup' | 'won-cards'): number =>
    (CHOICES[name] as readonly string[]).indexOf(rules[name]);
  const beater = (rules.score === 'rank' && aceBeater(rules)) || 0;
  const callsAll = Number(rules['war-with'] === 'all');
  kernel.setRules(
    rules.players,
    cardsUp(rules),
    fullWar(rules),
    callsAll,
    place('short-war'),
    place('pickup'),
    place('won-cards'),
    beater,
  );
  kernel.prepareEights();
  bytes.set(merits(rules, beater), MERITS.value);

  const deck = newDeck(rules).map(({ rank }) => rank);
  kernel.prepareDeal(deck.length, handSize(deck.length, rules.players));
  const count = new Int32Array(memory.buffer, COUNT.value, 2);
  const limit = Number(rules['turn-limit']) || 0;
  const repeats = Number(looksForRepeats(rules));
  bytes.set(deck, DECK.value);
  return {
    seed,
    deal,
    turns: () => count[0] as number,
    wars: () => count[1] as number,
    give: (holdings, shuffled) =>
      holdings.forEach(({ hand, won }, seat) => {
        bytes.set(hand, cards);
        bytes.set(won, cards + hand.length);
        give(seat, hand.length, won.length, Number(shuffled));
      }),
    play(turnsSoFar = 0) {
      const result = play(turnsSoFar, limit, MAX_TURNS, repeats);
      return result >= 0 ? (result as Seat) : result === -1 ? 'draw' : 'endless';
    },
  };
}

/** The kernel's MERITS: where each score stands among all that there can be, the worst first. */
function merits(rules: HouseRules, beater: Rank): number[] {
  const card = (rank: Rank): Card => ({ rank: Math.max(rank, 2), suit: null });
  const all = Array.from({ length: 256 }, (_, place) => {
    const [x, y] = [place % 16, place >> 4];
    return strength(scoreOf([card(x), card(y)], y && beater ? [card(beater)] : [], rules), rules);
  });
  const inOrder = [...new Set(all)].sort((one, other) => one - other);
  return all.map((each) => inOrder.indexOf(each));
}
