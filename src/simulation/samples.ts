// For a statistics class: the games themselves, and the means of sample after sample.
import type { Result } from '../rules/ending.ts';
import { loadKernel } from './load-kernel.ts';
import type { Deals } from './tally.ts';

export interface Played {
  readonly deal: number;
  readonly result: Result;
  /** The turns and wars mean nothing in an endless game, since the kernel is late to notice a repeat. */
  readonly turns: number;
  readonly wars: number;
  /** How many player 1 was dealt. */
  readonly aces: number;
}

/** Samples of `games` deals each, one after another. */
export interface Sampling extends Deals {
  readonly samples: number;
}

export function listGames({ rules, from, games }: Deals): Played[] {
  const kernel = loadKernel(rules);
  return Array.from({ length: games }, (_, place) => {
    const aces = kernel.deal(from + place);
    const result = kernel.play();
    return { deal: from + place, result, turns: kernel.turns(), wars: kernel.wars(), aces };
  });
}

/** Reports the mean turns of the games that end in each sample, or null if none does. */
export function takeSamples(
  { rules, from, games, samples }: Sampling,
  report: (mean: number | null) => void,
): void {
  for (let sample = 0; sample < samples; sample++) {
    const ended = listGames({ rules, from: from + sample * games, games }).filter(
      ({ result }) => result !== 'endless',
    );
    const turns = ended.reduce((sum, game) => sum + game.turns, 0);
    report(ended.length > 0 ? turns / ended.length : null);
  }
}
