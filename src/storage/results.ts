import { computed, signal } from '@preact/signals-core';
import { countedAt, endingAt, type Match } from '../controller/play/match.ts';
import { resultKey } from '../formats/seat-keys.ts';
import { changedRules } from '../rules/house-rules.ts';
import { cardsAtStake, warsIn, type Turn } from '../rules/report.ts';
import { mapSeats, type Seat } from '../rules/seats.ts';
import type { SavedResult } from './current.ts';
import type { Entries } from './entries.ts';
import { keyOfEarlyResult, keyOfFinalResult, keyOfResult } from './keys.ts';

/** The results among a tab's entries. */
export class Results {
  readonly #changes = signal(0);

  /** One for each game, the oldest first. A real end counts in place of any early one. */
  readonly all = computed(() => {
    if (this.#changes.value === 0) return [];
    return this.entries
      .under('results/')
      .map(({ value }) => value as SavedResult)
      .filter((result) => result === this.of(result.id))
      .sort((one, other) => one.time - other.time);
  });

  /** Of the last few games, the latest first. */
  readonly latestPlayers = computed(() =>
    this.all.value
      .slice(-20)
      .reverse()
      .flatMap(({ players }) => players),
  );

  constructor(private readonly entries: Entries) {}

  of(id: string): SavedResult | undefined {
    return this.#under(keyOfFinalResult(id)) ?? this.#under(keyOfEarlyResult(id));
  }

  /** Counts a game when it ends, and withdraws a stop that is taken back. A set-up deal never counts. */
  follow(before: Match, match: Match): void {
    if (match.origin === 'piles' || countedAt(match) === countedAt(before)) return;
    // After Undo, Tactics can be played to another end. It is the first that counts.
    if (this.#under(keyOfFinalResult(match.id))) return;
    const early = keyOfEarlyResult(match.id);
    const result = resultOf(match, this.entries.timeFor(early));
    if (result) this.entries.change(keyOfResult(result), result);
    else this.entries.change(early, null);
    this.refresh();
  }

  /** Adds an export file's, but for any that a later one here has replaced. */
  add(results: readonly SavedResult[]): void {
    for (const result of results) {
      const key = keyOfResult(result);
      const held = this.#under(key);
      if (!held || !endedLater(held, result)) this.entries.change(key, result, result.time);
    }
    this.refresh();
  }

  clear(): void {
    for (const { key } of this.entries.under('results/')) this.entries.change(key, null);
    this.refresh();
  }

  /** For when any of their entries may have changed. */
  refresh(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }

  #under(key: string): SavedResult | undefined {
    return (this.entries.get(key)?.value ?? undefined) as SavedResult | undefined;
  }
}

/** Results from before version 3 have no time, so of those the longer game is taken as the later. */
function endedLater(result: SavedResult, other: SavedResult): boolean {
  return result.time === other.time ? result.turns > other.turns : result.time > other.time;
}

/** The result that a match counts as, if it has one yet. */
export function resultOf(match: Match, time: number): SavedResult | null {
  const { id, variant, origin, game } = match;
  const turns = countedAt(match);
  const ending = turns !== null && endingAt(match, turns);
  if (!ending) return null;

  const wars = game.turns(turns).filter((turn) => warsIn(turn) > 0);
  const wonBy = (seat: Seat): Turn[] => wars.filter(({ taker }) => taker === seat);
  const mostAtStake = (some: Turn[]): number => Math.max(0, ...some.map(cardsAtStake));
  const standard = origin === 'random' && changedRules(game.rules).length === 0;
  return {
    id,
    time,
    way: variant.name as SavedResult['way'],
    players: [...match.players] as SavedResult['players'],
    result: resultKey(ending.result),
    turns,
    biggestWar: mostAtStake(wars),
    biggestWon: [...mapSeats(match.players, (_, seat) => mostAtStake(wonBy(seat)))],
    setsRecords: standard && ['played-out', 'table-left'].includes(ending.reason),
    stopped: ending.reason === 'stopped',
  };
}
