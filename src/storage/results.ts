import { computed, type ReadonlySignal } from '@preact/signals-core';
import { countedAt, endingAt, type Match } from '../controller/play/match.ts';
import { resultKey } from '../formats/seat-keys.ts';
import type { Participant } from '../messages/players.ts';
import { changedRules } from '../rules/house-rules.ts';
import { cardsAtStake, warsIn, type Turn } from '../rules/report.ts';
import { mapSeats, type Seat } from '../rules/seats.ts';
import type { SavedResult } from './current.ts';
import type { Directory } from './directory.ts';
import type { Entries } from './entries.ts';
import { keyOfEarlyResult, keyOfFinalResult } from './keys.ts';
import { saveSeat, type StoredVariant } from './saved-game.ts';

/** A result, with today's names and animals in its seats. */
export interface GameResult extends Omit<SavedResult, 'players'> {
  readonly players: readonly Participant[];
}

/** The results among a tab's entries. */
export class Results {
  /** One for each game, the oldest first. A real end counts in place of any early one. */
  readonly saved = computed(() =>
    this.entries
      .list('results')
      .filter((result) => result === this.of(result.id))
      .sort((one, other) => one.time - other.time || (one.id < other.id ? -1 : 1)),
  );

  readonly all = computed((): GameResult[] => {
    const directory = this.directory.value;
    return this.saved.value.map((result) => ({
      ...result,
      players: directory.seated(result.id, result.players, result.time),
    }));
  });

  constructor(
    private readonly entries: Entries,
    private readonly directory: ReadonlySignal<Directory>,
  ) {}

  of(id: string): SavedResult | undefined {
    return this.#under(keyOfFinalResult(id)) ?? this.#under(keyOfEarlyResult(id));
  }

  /** Counts a game when it ends, and withdraws a stop that is taken back. A set-up deal never counts. */
  follow(before: Match, match: Match): void {
    if (match.origin === 'piles' || countedAt(match) === countedAt(before)) return;
    const first = this.#under(keyOfFinalResult(match.id));
    if (first) {
      // After Undo, a game with choices in it can be played to another end. Only its stars count.
      const stars = resultOf(match, first.time)?.stars ?? 0;
      if (stars > (first.stars ?? 0)) this.entries.put('results', { ...first, stars });
      return;
    }
    const early = keyOfEarlyResult(match.id);
    const result = resultOf(match, this.entries.timeFor(early));
    if (result) this.entries.put('results', result);
    else this.entries.change(early, null);
  }

  /** Removes both keys of each game, which tells an import that it was cleared, and not just withdrawn. */
  clear(): void {
    for (const { id, time } of this.entries.list('results'))
      for (const key of [keyOfEarlyResult(id), keyOfFinalResult(id)])
        this.entries.change(key, null, Math.max(time, this.entries.now()));
  }

  #under(key: string): SavedResult | undefined {
    return (this.entries.get(key)?.value ?? undefined) as SavedResult | undefined;
  }
}

/** The result that a match counts as, if it has one yet. */
export function resultOf(match: Match, time: number): SavedResult | null {
  const { id, origin, game } = match;
  const variant: StoredVariant = match.variant;
  const turns = countedAt(match);
  const ending = turns !== null && endingAt(match, turns);
  if (!ending) return null;

  const wars = game.turns(turns).filter((turn) => warsIn(turn) > 0);
  const wonBy = (seat: Seat): Turn[] => wars.filter(({ taker }) => taker === seat);
  const mostAtStake = (some: Turn[]): number => Math.max(0, ...some.map(cardsAtStake));
  const standard = origin === 'random' && changedRules(game.rules).length === 0;
  const stars = variant.stars?.(match) ?? 0;
  return {
    id,
    time,
    way: variant.name,
    players: match.players.map(saveSeat),
    result: resultKey(ending.result),
    turns,
    biggestWar: mostAtStake(wars),
    biggestWon: [...mapSeats(match.players, (_, seat) => mostAtStake(wonBy(seat)))],
    setsRecords: standard && ['played-out', 'table-left'].includes(ending.reason),
    stopped: ending.reason === 'stopped',
    ...(stars > 0 && { stars }),
  };
}
