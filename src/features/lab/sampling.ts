import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Device } from '../../platform/device.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { MAX_DEAL_NUMBER } from '../../rules/random.ts';
import type { StartThread } from '../../simulation/jobs.ts';
import type { Played } from '../../simulation/samples.ts';
import { button } from '../../view/widgets/fields.ts';
import { afterDraw, watch } from '../../view/widgets/watch.ts';
import { problem, type Content } from '../../view/widgets/words.ts';
import { writeGamesCsv, writeMeansCsv } from './csv.ts';
import type { Progress } from './experiment.ts';
import { meansChart } from './means-chart.ts';
import { t } from './messages/index.ts';
import { Repeats, SAMPLES } from './repeats.ts';

/** The largest run that is listed game by game, or repeated. */
const LARGEST = 100_000;

type RunSize = Pick<Progress, 'games' | 'from'>;

export interface SamplingPanel {
  readonly repeats: Repeats;
  readonly forgetFailure: () => void;
  readonly view: (run: Progress, typed: RunSize | undefined) => Content;
}

/** What a class can do with a finished run: repeat it, or take its games away as a file. */
export function sampling(start: StartThread, download: Device['download']): SamplingPanel {
  const failure = signal('');
  const listing = signal(false);
  const fail = (why: string): void => void (failure.value = t().lab.failed(why));
  const forgetFailure = (): void => void (failure.value = '');
  const repeats = new Repeats(start, fail);

  const list = (rules: HouseRules, { from, games }: Progress): Promise<[HouseRules, Played[]]> =>
    new Promise((resolve, reject) => {
      const thread = start<'list'>((played) => {
        thread.stop();
        resolve([rules, played]);
      }, reject);
      thread.send({ kind: 'list', rules, from, games });
    });

  function downloadGames(run: Progress): void {
    listing.value = true;
    void Promise.all(run.trials.map(({ rules }) => list(rules, run)))
      .then((lists) => download('war-games.csv', writeGamesCsv(lists), 'text/csv'), fail)
      .finally(() => (listing.value = false));
  }

  const chart = (): TemplateResult => {
    const [isBusy, all] = [repeats.isBusy.value, repeats.all.value];
    const downloadMeans = (): void => download('war-means.csv', writeMeansCsv(all), 'text/csv');
    return html`<div
      class="stack"
      ${afterDraw(isBusy, (element) => isBusy && element.scrollIntoView({ block: 'nearest' }))}
    >
      ${meansChart(all)}
      ${all.length > 0 ? html`<div class="examples">${button(t().lab.downloadMeans, downloadMeans, isBusy)}</div>` : ''}
    </div>`;
  };

  /** The size that is `typed` is the one to repeat. It is undefined if a field cannot be read. */
  function view(run: Progress, typed: RunSize | undefined): Content {
    const words = t().lab;
    const ruleSets = run.trials.map(({ rules }) => rules);
    const whyNotList = listing.value ? words.listing : whyNot(run, run);
    const repeat = (): void => typed && repeats.take(ruleSets, typed.games, typed.from);
    return html`<div class="paper stack">
      <div class="examples">
        ${offer(words.repeat, whyNotRepeat(run, typed), repeat)}
        ${offer(words.downloadGames, whyNotList, () => downloadGames(run))}
      </div>
      ${problem(failure.value)} ${watch(chart)}
    </div>`;
  }

  function offer(label: string, why: string, run: () => void): Content {
    const press = (): void => {
      if (why) return;
      forgetFailure();
      run();
    };
    return html`<button aria-disabled=${why !== ''} @click=${press}>
      ${label} <span class="note">${why}</span>
    </button>`;
  }

  return { repeats, forgetFailure, view };
}

function whyNot({ state }: Progress, { games }: RunSize): string {
  if (games > LARGEST) return t().lab.tooMany(LARGEST);
  return state === 'done' ? '' : t().lab.notDone;
}

function whyNotRepeat(run: Progress, typed: RunSize | undefined): string {
  if (!typed) return t().lab.badNumber;
  const isPastTheEnd = typed.from + SAMPLES * typed.games - 1 > MAX_DEAL_NUMBER;
  return whyNot(run, typed) || (isPastTheEnd ? t().lab.noDealsLeft : '');
}
