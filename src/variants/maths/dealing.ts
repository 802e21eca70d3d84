// Builds each player's pile from facts. docs/deal-numbers.md spells it out.
import { answerTo } from '../../rules/arithmetic.ts';
import type { Pile } from '../../rules/card.ts';
import { shuffle } from '../../rules/deck.ts';
import { drawBelow, newStream } from '../../rules/random.ts';
import { mapSeats, type BySeat } from '../../rules/seats.ts';
import { factsIn } from './fact-sets.ts';
import { goesBothWays, keyOfFact, type Fact } from './facts.ts';
import type { Knowledge } from './knowledge.ts';
import type { Facts } from './rules.ts';

const MOST_MISSES = 4;

/** What each fact is to one child, by its key. Empty for a numbered deal, or a child with no answers. */
type Known = ReadonlyMap<string, Knowledge>;

export function dealFacts(
  { set, each }: Facts,
  dealNumber: number,
  children: readonly Known[],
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

  // A teacher's list keeps all its zeros.
  const isZero = (fact: Fact): boolean => !('list' in set) && hasZero(fact);
  function withOneZero(facts: readonly Fact[]): Fact[] {
    const first = facts.find(isZero);
    return facts.filter((fact) => fact === first || !isZero(fact));
  }

  /** Misses, and then whatever has waited longest. */
  function mostNeeded(known: Known): Fact[] {
    const of = (fact: Fact): Knowledge | undefined => known.get(keyOfFact(fact));
    const facts = shuffled(all);
    const misses = withOneZero(facts.filter((fact) => of(fact)?.state === 'toPractise')).slice(
      0,
      Math.min(MOST_MISSES, each),
    );
    // Only one fact with a zero fits in a game, so one that was never asked must not miss its turn.
    const waited = (fact: Fact): number => of(fact)?.lastAsked ?? (isZero(fact) ? -2 : -1);
    const rest = facts
      .filter((fact) => !misses.includes(fact))
      .sort((one, other) => waited(one) - waited(other));
    return spread(misses, shuffled(withOneZero([...misses, ...rest]).slice(misses.length, each)));
  }

  return mapSeats(children, (known) => {
    const isNew = !all.some((fact) => known.has(keyOfFact(fact)));
    const facts = isNew ? withOneZero(shuffled(all)) : mostNeeded(known);
    while (facts.length < each) facts.push(...shuffled(all).filter((fact) => !isZero(fact)));
    return facts.slice(0, each).flatMap(cardsOf);
  });
}

/** A fact with a zero in it teaches little. */
function hasZero(fact: Fact): boolean {
  return fact.operation !== 'compare' && [fact.x, fact.y, answerTo(fact)].includes(0);
}

/** Puts each miss in the middle of an equal share of the game. */
function spread(misses: readonly Fact[], others: readonly Fact[]): Fact[] {
  const facts = [...others];
  const share = (misses.length + others.length) / misses.length;
  misses.forEach((miss, place) => facts.splice(Math.floor((place + 0.5) * share), 0, miss));
  return facts;
}
