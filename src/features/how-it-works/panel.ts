import { batch, computed, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { endingOf, isStopped, type Match } from '../../controller/play/match.ts';
import { isLastFrame, type Frame } from '../../controller/playback/frames.ts';
import { whileDealing } from '../../controller/playback/scene.ts';
import type { Session } from '../../controller/session.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { namesOf } from '../../messages/players.ts';
import type { Device } from '../../platform/device.ts';
import type { SheetContent } from '../../view/shell/loading.ts';
import type { Overlay } from '../../view/table/live-table.ts';
import { tick } from '../../view/widgets/fields.ts';
import { printButton } from '../../view/widgets/icons.ts';
import { afterDraw } from '../../view/widgets/watch.ts';
import { note, words, type Content } from '../../view/widgets/words.ts';
import { canFollow, STEP_NAMES } from './algorithm.ts';
import { flowchart } from './flowchart.ts';
import './how-it-works.css';
import { t } from './messages/index.ts';
import { outline } from './outline.ts';
import { pilesView } from './piles-view.ts';
import { NARROW, WIDE } from './plans.ts';
import './print.css';
import { queuesAt } from './queues.ts';
import { Trace } from './trail.ts';
import { Walk } from './walk.ts';

export interface AlgorithmParts extends Pick<
  Session,
  'controller' | 'commands' | 'draft' | 'onTable' | 'rules'
> {
  readonly device: Pick<Device, 'print' | 'fitsWideChart' | 'prefersReducedMotion'>;
}

export interface AlgorithmPanel extends SheetContent {
  /** The table keeps to the step: the piles grow as they are dealt, and the end waits for its turn. */
  readonly overlay: (frame: Frame) => Overlay | undefined;
}

/** The live flowchart and outline, in the panel beside the table. */
export function algorithmPanel({
  controller,
  commands,
  draft,
  onTable,
  rules,
  device,
}: AlgorithmParts): AlgorithmPanel {
  const walk = new Walk(controller);
  const showOutline = signal(false);
  const showPiles = signal(false);
  const drawPiles = pilesView(() => device.prefersReducedMotion.value);
  const names = computed(() => namesOf(onTable.value?.players ?? []));
  const canStep = (): boolean =>
    canFollow(rules.value) &&
    (onTable.value && controller.match ? walk.canStep(controller.match) : !draft.hasProblem);

  function step({ currentTarget }: Event): void {
    // Safari does not focus a button that is clicked, and Space should go on stepping.
    (currentTarget as HTMLElement).focus();
    const match = onTable.value && controller.match;
    if (!canStep()) return;
    if (match) batch(() => walk.step(match));
    else commands.deal((dealt) => walk.begin(dealt));
  }

  function path(match: Match | null): Trace['path'] {
    if (!canFollow(rules.value)) return [];
    return match
      ? walk.path(match)
      : [
          { step: 'start', note: [] },
          { step: 'names', note: [t().algorithm.atTheForm] },
        ];
  }

  function caption(trace: Trace, match: Match | null): TemplateResult {
    const phrase = match && isStopped(match) ? [t().algorithm.stopped] : captionOf(trace);
    return html`<p class="caption" aria-live="polite">
      <span>${words(phrase, names.value)}</span>
    </p>`;
  }

  function options(match: Match | null): TemplateResult {
    const finish = ({ target }: Event): void => {
      // This button is about to go, and whoever pressed it is stepping.
      (target as Element).closest('.panel')?.querySelector<HTMLElement>('.primary')?.focus();
      if (match) walk.finishDealing(match);
    };
    const [text, follows] = [t().algorithm, canFollow(rules.value)];
    const change = (checked: boolean): void => void (showPiles.value = checked);
    return html`<div class="options">
      ${follows ? tick({ label: text.showPiles, checked: showPiles.value, change }) : ''}
      ${follows && match && walk.isDealing(match) ? html`<button @click=${finish}>${text.finishDealing}</button>` : printButton(device.print)}
    </div>`;
  }

  function piles(match: Match | null): Content {
    if (!match || !showPiles.value || !canFollow(rules.value)) return '';
    return drawPiles(match, queuesAt(match.game, match.cursor, walk.path(match).at(-1)?.held));
  }

  return {
    tools: () =>
      html`<button
          aria-pressed=${showOutline.value}
          @click=${() => (showOutline.value = !showOutline.value)}
        >
          ${t().algorithm.outline}
        </button>
        <button class="primary" data-keeps-space aria-disabled=${!canStep()} @click=${step}>
          ${t().algorithm.step}
        </button>`,
    view() {
      const [text, isWide] = [t().algorithm, device.fitsWideChart.value];
      const trace = new Trace(path(onTable.value), rules.value);
      // Until the step changes, the reader may scroll freely.
      const follow = (): unknown =>
        afterDraw(
          [trace.path.at(-1)?.step, showOutline.value, showPiles.value, isWide].join(),
          centreOnStep,
        );
      return html`${caption(trace, onTable.value)} ${options(onTable.value)} ${piles(onTable.value)}
        <div
          class="algorithm for-paper ${showOutline.value ? 'as-outline' : 'as-chart'} ${isWide ? 'wide-chart' : ''}"
        >
          <div class="chart" role="group" aria-label=${text.asChart} tabindex="0" ${follow()}>
            ${flowchart(trace, isWide ? WIDE : NARROW)}
          </div>
          <div
            class="outline"
            role="group"
            aria-label=${text.inWords}
            data-heading=${text.heading}
            .style=${`--added: ${linesAdded(trace)}`}
            tabindex="0"
            ${follow()}
          >
            ${outline(trace, names.value)}
          </div>
        </div>
        ${note(STEP_NAMES.some((name) => trace.difference(name)) ? text.differs : '')}`;
    },

    overlay(frame) {
      const { match } = frame;
      const isFollowing = isLastFrame(frame) && canFollow(rules.value);
      const visit = isFollowing ? walk.path(match).at(-1) : undefined;
      if (!visit) return undefined;
      const { held, note: status, step } = visit;
      if (held) return { status, changeScene: (scene) => whileDealing(scene, held) };
      const endIsAhead = !isStopped(match) && endingOf(match) && !/^show|^end$/.test(step);
      return endIsAhead
        ? { status, changeScene: (scene) => ({ ...scene, ending: null }) }
        : undefined;
    },
  };
}

/** About how much longer house rules make the printed outline. */
function linesAdded(trace: Trace): number {
  const lengths = STEP_NAMES.map((name) => trace.difference(name).length);
  return lengths.reduce((lines, length) => lines + (length && Math.ceil((length + 15) / 45)), 0);
}

function captionOf(trace: Trace): Phrase {
  const current = trace.path.at(-1);
  if (!current) return [t().algorithm.cannotFollow];
  // Ordinary play runs past the comparison, so the step that follows it repeats its answer.
  if (current.step !== 'take') return current.note;
  return say`${trace.lastVisit('differ')?.note ?? []} → ${current.note}`;
}

/** Not scrollIntoView, with which Firefox leaves part of an SVG shape out of sight. */
function centreOnStep(box: Element): void {
  const step = box.querySelector('.step[aria-current], [aria-current] > .step');
  if (step) box.scrollTop += middleOf(step) - middleOf(box);
}

function middleOf(element: Element): number {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
