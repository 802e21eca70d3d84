import { ACE } from '../../rules/card.ts';
import { DECK_RANKS } from '../../rules/deck.ts';
import {
  binName,
  histogram,
  percentile,
  roundStep,
  summarize,
} from '../../simulation/statistics.ts';
import type { Tally } from '../../simulation/tally.ts';
import { times } from '../../view/widgets/times.ts';
import { note, type Content } from '../../view/widgets/words.ts';
import { barChart, type BarChart } from './bar-chart.ts';
import type { Trial } from './experiment.ts';
import { t } from './messages/index.ts';

const MOST_BARS = 40;

/** The axes are the same for all the `trials`, so that their charts can be compared. */
export function lengthChart({ tally }: Trial, trials: readonly Trial[]): Content {
  const words = t().lab;
  const { turns } = summarize(tally);
  if (!turns) return note(words.noLengths);

  const ended = trials.map((trial) => trial.tally).filter(({ longest }) => longest);
  const reach = Math.max(...ended.map((each) => percentile(each, 98)));
  const barsOf = (each: Tally): { name: string; share: number }[] =>
    histogram(each, reach, MOST_BARS).map((bin) => ({
      name: binName(bin, t().results.over),
      share: bin.games / (each.games - each.endless),
    }));
  const width = roundStep(reach / MOST_BARS);
  const step = roundStep(reach / 5);
  const mark = (value: number, text = t().number(value)): BarChart['ticks'][number] => ({
    at: Math.min(value, reach + width) / width,
    text,
  });
  const figures = [
    ['median', turns.median],
    ['mean', Math.round(turns.mean)],
    ['within', turns.p90],
  ] as const;

  return barChart({
    ...words.lengths,
    bars: barsOf(tally),
    tallest: Math.max(...ended.flatMap(barsOf).map(({ share }) => share)),
    ticks: times(Math.floor(reach / step) + 1, (place) => mark(place * step)),
    lines: figures.map(([name, value]) => mark(value, words[name](value))),
    showValues: false,
  });
}

export function acesChart({ rules, tally }: Trial): Content {
  if (!DECK_RANKS[rules.deck].includes(ACE)) return note(t().lab.noAces);
  const bars = Array.from(tally.gamesByAces, (games, aces) => ({
    name: String(aces),
    share: games === 0 ? null : (tally.winsByAces[aces] ?? 0) / games,
  }));
  return barChart({
    ...t().lab.aces,
    bars,
    tallest: 1,
    ticks: bars.map(({ name }, place) => ({ at: place + 0.5, text: name })),
    lines: [],
    showValues: true,
  });
}
