import { signal, type ReadonlySignal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { RandomSeed } from '../../controller/play/new-match.ts';
import type { Schedule } from '../../controller/schedule.ts';
import type { Session } from '../../controller/session.ts';
import { writeLink, type NextGame } from '../../controller/setup/link.ts';
import type { Device } from '../../platform/device.ts';
import type { Threads } from '../../simulation/simulate.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import type { SheetContent } from '../../view/shell/loading.ts';
import { button } from '../../view/widgets/fields.ts';
import { afterDraw, watch } from '../../view/widgets/watch.ts';
import { problem, type Content } from '../../view/widgets/words.ts';
import { writeCsv } from './csv.ts';
import { Experiment, type Progress } from './experiment.ts';
import { labForm } from './form.ts';
import './lab.css';
import { t } from './messages/index.ts';
import { LabPlan } from './plan.ts';
import type { Question } from './questions.ts';
import { results } from './results.ts';
import { sampling } from './sampling.ts';

export interface LabParts extends Pick<Session, 'commands'> {
  readonly navigation: Navigation<Sheet>;
  readonly device: Pick<Device, 'schedule' | 'download'>;
  readonly threads: Threads;
  readonly randomSeed: RandomSeed;
}

/** The Lab's form and results, for `sheet`. It is built when the Lab is first opened. */
export function labSheet(
  { commands, navigation, device, threads, randomSeed }: LabParts,
  sheet: Sheet,
): SheetContent & { openAtTop: () => void } {
  const experiment = new Experiment(threads);
  const plan = new LabPlan(experiment, randomSeed);
  const { asked } = plan;
  const progress = throttled(experiment.progress, device.schedule);
  const samples = sampling(threads.start, device.download);
  plan.ruleSets.subscribe(() => samples.repeats.clear());
  asked.subscribe(samples.forgetFailure);

  function stop(): void {
    experiment.cancel();
    samples.repeats.stop();
  }

  const cancel = (): TemplateResult =>
    button(
      t().sheets.cancel,
      stop,
      progress.value.state !== 'running' && !samples.repeats.isBusy.value,
    );
  const hasResults = (): boolean => progress.value.trials.some(({ tally }) => tally.games > 0);
  const play = (game: NextGame): void => {
    commands.followLink(writeLink(game));
    navigation.leftBehind.value = sheet;
  };
  const answer = (): TemplateResult =>
    html`<div
      class="stack"
      ${afterDraw(asked.value, (element) => asked.value > 0 && element.scrollIntoView({ block: 'start' }))}
    >
      ${howFar(progress.value, plan.question.value)}
      ${hasResults() ? results(progress.value.trials, play, samples.view(progress.value, plan.size)) : ''}
    </div>`;
  const download = (): void =>
    device.download(
      'war-lab.csv',
      writeCsv(progress.value.trials, progress.value.from),
      'text/csv',
    );

  navigation.cover.subscribe((cover) => {
    if (cover !== sheet) stop();
    // A first answer shows what the Lab is for better than an empty page would.
    else if (progress.value.state === 'ready') plan.start();
  });
  return {
    openAtTop: () => (asked.value = 0),
    tools: () =>
      hasResults() ? html`<button @click=${download}>${t().lab.download}</button>` : '',
    view: () =>
      html`<div class="lab for-paper">
        <div class="stack">${watch(() => labForm(plan, watch(cancel)))}</div>
        ${watch(answer)}
      </div>`,
  };
}

function howFar(
  { state, games, from, trials, failure }: Progress,
  question: Question | null,
): Content {
  const words = t().lab;
  if (state === 'failed') return problem(words.failed(failure ?? ''));
  const played = trials.reduce((sum, { tally }) => sum + tally.games, 0);
  const says =
    state === 'ready'
      ? words.ready
      : state === 'cancelled'
        ? words.cancelled(played)
        : words[state](from, from + games - 1);
  return html`<p role="status">${says} ${question && words.questions[question][1]}</p>
    ${state === 'ready' ? '' : html`<progress aria-label=${words.played} max=${games * trials.length} value=${played}></progress>`}`;
}

/** Throttles the progress, which threads report far too often to draw. A new state shows at once. */
function throttled(
  progress: ReadonlySignal<Progress>,
  schedule: Schedule,
): ReadonlySignal<Progress> {
  const shown = signal(progress.value);
  let waiting = false;
  progress.subscribe((now) => {
    if (now.state !== shown.value.state) shown.value = now;
    if (waiting || now === shown.value) return;
    waiting = true;
    schedule(() => {
      waiting = false;
      shown.value = progress.value;
    }, 150);
  });
  return shown;
}
