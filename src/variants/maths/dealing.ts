// Builds each player's pile from facts. docs/deal-numbers.md spells it out.
import { answerTo } from '../../rules/arithmetic.ts';
import type { Pile } from '../../rules/card.ts';
import { shuffle } from '../../rules/deck.ts';
import { drawBelow, newStream } from '../../rules/random.ts';
import { mapSeats, type BySeat } from '../../rules/seats.ts';
import { factsIn } from './fact-sets.ts';
import { goesBothWays, keyOfFact, type Fact } from './facts.ts';
import type { Facts } from './rules.ts';

const MOST_MISSES = 4;

/** `toPractise` has a list for each player, of the facts that should come back. */
export function dealFacts(
  { set, each }: Facts,
  dealNumber: number,
  toPractise: readonly (readonly Fact[])[],
): BySeat<Pile> {
  const all = factsIn(set);
  let stream = newStream(dealNumber);
  function shuffled(facts: readonly Fact[]): readonly Fact[] {
    const done = shuffle(facts, stream);
    stream = done.stream;
    return done.cards;
  }
  function cardsOf(fact: Fact): Pile {
    if (fact.operation === 'compare') return [{ number: fact.x }];
    const cards = [{ number: fact.x }, { number: fact.y }];
    return goesBothWays(fact) && drawBelow(stream, 2) === 1 ? cards.reverse() : cards;
  }

  return mapSeats(toPractise, (wanted) => {
    const keys = new Set(wanted.map(keyOfFact));
    const misses = withOneZero(shuffled(all.filter((fact) => keys.has(keyOfFact(fact))))).slice(
      0,
      Math.min(MOST_MISSES, each),
    );
    const others = withOneZero([
      ...misses,
      ...shuffled(all.filter((fact) => !misses.includes(fact))),
    ]).slice(misses.length);
    const facts = spread(misses, others.slice(0, each - misses.length));
    while (facts.length < each) facts.push(...shuffled(all).filter((fact) => !hasZero(fact)));
    return facts.slice(0, each).flatMap(cardsOf);
  });
}

/** A fact with a zero in it teaches little. */
function hasZero(fact: Fact): boolean {
  return fact.operation !== 'compare' && [fact.x, fact.y, answerTo(fact)].includes(0);
}

function withOneZero(facts: readonly Fact[]): Fact[] {
  const first = facts.find(hasZero);
  return facts.filter((fact) => fact === first || !hasZero(fact));
}

/** Puts each miss in the middle of an equal share of the game. */
function spread(misses: readonly Fact[], others: readonly Fact[]): Fact[] {
  const facts = [...others];
  const share = (misses.length + others.length) / misses.length;
  misses.forEach((miss, place) => facts.splice(Math.floor((place + 0.5) * share), 0, miss));
  return facts;
}
