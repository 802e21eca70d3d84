// Sums up one operation for a whole class.
import { groupBy } from '../../../formats/group-by.ts';
import { alphabetically, type Player } from '../../../messages/players.ts';
import { answerTo } from '../../../rules/arithmetic.ts';
import type { Operation } from '../../../rules/card.ts';
import type { Answer, AnswerSet } from '../../../storage/current.ts';
import { keyOfFact, type Fact } from '../facts.ts';
import {
  factsToPractise,
  inOrder,
  knowledgeOf,
  type FactState,
  type Knowledge,
} from '../knowledge.ts';
import { factsInGrids } from './grids.ts';

export type Child = readonly [player: Player, games: readonly AnswerSet[]];

export interface ClassRow {
  readonly player: Player;
  /** Null for a child who has not played this operation. */
  readonly lastPlayed: number | null;
  /** Whether each of their latest answers was right. */
  readonly recent: readonly boolean[];
  readonly counts: Readonly<Record<FactState, number>>;
  readonly toPractise: readonly Fact[];
}

export interface ClassSummary {
  /** Those with most to practise first. */
  readonly rows: readonly ClassRow[];
  /** With how many children have each to practise, the most first. */
  readonly mostMissed: readonly { readonly fact: Fact; readonly children: number }[];
}

const RECENT = 20;

/** A game is of one operation. */
export function operationOf({ answers }: AnswerSet): Answer['operation'] {
  return (answers[0] as Answer).operation;
}

export function classSummary(children: readonly Child[], operation: Operation): ClassSummary {
  const all = children.map(([player, games]) => {
    const own = games.filter((game) => operationOf(game) === operation);
    return {
      player,
      knowledge: knowledgeOf(own),
      latest: inOrder(own.slice(-RECENT)).slice(-RECENT),
    };
  });
  // Every bar is of the same facts, so that the bars can be compared.
  const { size } = factsInGrids(
    all.flatMap(({ knowledge }) => [...knowledge.values()].map(({ fact }) => fact)),
  );
  const rows = all.map(({ player, knowledge, latest }) => ({
    player,
    lastPlayed: latest.at(-1)?.time ?? null,
    recent: latest.map(({ right }) => right),
    counts: countStates(knowledge, size),
    toPractise: factsToPractise(knowledge),
  }));

  const missed = groupBy(
    rows.flatMap(({ toPractise }) => toPractise),
    keyOfFact,
  );
  const mostMissed = [...missed.values()]
    .map((same) => ({ fact: same[0] as Fact, children: same.length }))
    .sort(
      (one, other) => other.children - one.children || answerTo(other.fact) - answerTo(one.fact),
    );
  return { rows: rows.sort(mostStuckFirst), mostMissed };
}

export function countStates(
  knowledge: ReadonlyMap<string, Knowledge>,
  facts: number,
): Record<FactState, number> {
  const counts = { known: 0, learning: 0, toPractise: 0, notAsked: facts - knowledge.size };
  for (const { state } of knowledge.values()) counts[state]++;
  return counts;
}

function mostStuckFirst(one: ClassRow, other: ClassRow): number {
  const misses = ({ recent }: ClassRow): number =>
    recent.length > 0 ? recent.filter((isRight) => !isRight).length : -1;
  return (
    other.counts.toPractise - one.counts.toPractise ||
    misses(other) - misses(one) ||
    alphabetically(one.player, other.player)
  );
}
