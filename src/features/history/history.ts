import { computed, effect } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Navigation } from '../../controller/navigation.ts';
import { endingOf, type Match } from '../../controller/play/match.ts';
import { turnInView } from '../../controller/playback/scene.ts';
import type { Session } from '../../controller/session.ts';
import { dealInWords, linkTo, writeVariantRules } from '../../controller/setup/link.ts';
import { logLine, writeLog } from '../../messages/log.ts';
import { t } from '../../messages/messages.ts';
import { namesOf } from '../../messages/players.ts';
import type { Device } from '../../platform/device.ts';
import type { Pile } from '../../rules/card.ts';
import { warsIn, type Turn } from '../../rules/report.ts';
import { panelAction } from '../../view/shell/actions.ts';
import type { Feature, Sheet } from '../../view/shell/feature.ts';
import { cardsAsText } from '../../view/widgets/card.ts';
import { printButton } from '../../view/widgets/icons.ts';
import { times } from '../../view/widgets/times.ts';
import { note, words, type Content } from '../../view/widgets/words.ts';
import './history.css';
import { timeline } from './timeline.ts';

/** With a word joiner after it, so that a turn's counts keep to one line. */
const UNBROKEN_DASH = '–\u2060';

export interface HistoryParts extends Pick<Session, 'controller' | 'onTable'> {
  readonly navigation: Navigation<Sheet>;
  readonly device: Pick<Device, 'print'>;
  /** What to print, if this game has anything. */
  readonly forPaper: (match: Match) => Content;
  readonly copy: (text: string, toast: string) => void;
}

/** The page lists one to two blocks of turns. The copy has them all. */
const BLOCK = 50;

/** The timeline and the log, in the panel beside the table. */
export function historyPanel({
  controller,
  onTable,
  navigation,
  device,
  forPaper,
  copy,
}: HistoryParts): Feature {
  const goTo = (turn: number): void => controller.send({ type: 'go-to', turn });
  const copyLog = (): void => {
    const match = onTable.value;
    if (match)
      copy(
        writeLog(
          match.game,
          namesOf(match.players),
          match.cursor.turn,
          endingOf(match),
          [],
          writeVariantRules(match.variant, match.game.rules),
        ),
        t().history.copied,
      );
  };
  const paper = computed(() => (onTable.value ? forPaper(onTable.value) : ''));
  const sheet: Sheet = {
    title: () => t().history.title,
    tools: () =>
      html`${turnLabel(onTable.value)}${paper.value ? printButton(device.print) : ''}<button
          @click=${copyLog}
        >
          ${t().history.copy}
        </button>`,
    view: () =>
      onTable.value ? [timeline(onTable.value, goTo), log(onTable.value), paper.value] : '',
  };
  effect(() => {
    if (!navigation.atTable.value && navigation.panel.value === sheet)
      navigation.panel.value = null;
  });
  return {
    actions: () =>
      navigation.atTable.value
        ? [panelAction(navigation, sheet, { group: 'game', icon: 'clock' })]
        : [],
  };
}

/** Shown on a small screen, where the header has made way for the panel. The timeline says it aloud. */
function turnLabel(match: Match | null): Content {
  const label = match && t().table.turn(turnInView(match), 'none');
  return html`<span class="turn-label" aria-hidden="true" data-label=${label}></span>`;
}

function log(match: Match): TemplateResult {
  const {
    game,
    players,
    cursor: { turn },
  } = match;
  const names = namesOf(players);
  // The list starts at a whole block, so that most turns only add a line to it.
  const skipped = Math.max(0, Math.floor(turn / BLOCK) - 1) * BLOCK;
  const numbers = times(turn - skipped, (place) => skipped + place + 1);
  const write = (cards: Pile): string => cardsAsText(cards, game.rules);
  const line = (number: number): TemplateResult =>
    html`<li class=${warsIn(game.turn(number) as Turn) ? 'war' : ''}>
      ${words(logLine(game, number, write, UNBROKEN_DASH), names)}
    </li>`;
  return html`<div class="log" role="group" aria-label=${t().history.log} tabindex="0">
    <div>
      ${note(dealInWords(linkTo(match), match.origin === 'played-on'))}
      ${note(skipped > 0 ? t().history.earlier : turn === 0 ? t().history.empty : '')}
      <ul>
        ${numbers.map((number) => guard([game, number, t()], () => line(number)))}
      </ul>
    </div>
  </div>`;
}
