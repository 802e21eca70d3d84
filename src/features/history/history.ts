import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { endingOf, type Match } from '../../controller/match.ts';
import { logLine, writeLog } from '../../text/log.ts';
import { panelAction } from '../../view/actions.ts';
import type { Feature, Sheet } from '../../view/feature.ts';
import type { Page } from '../../view/page.ts';
import { words } from '../../view/words.ts';
import './history.css';
import { timeline } from './timeline.ts';

/** The page lists this many turns. The copy has them all. */
const LISTED = 100;

/** The timeline and the log, in the panel beside the table. */
export function history(page: Page): Feature {
  const goTo = (turn: number): void => page.controller.send({ type: 'go-to', turn });
  const copyLog = (): void => {
    const { match } = page;
    if (match)
      page.copy(writeLog(match.game, match.names, match.cursor.turn, endingOf(match)), 'Log');
  };
  const sheet: Sheet = {
    title: 'History',
    tools: () => html`<button @click=${copyLog}>Copy log</button>`,
    view: () => (page.match ? [timeline(page.match, goTo), log(page.match)] : ''),
  };
  page.screen.listen(() => {
    if (page.panel.value === sheet) page.panel.set(null);
  });
  return { actions: (match) => (match ? [panelAction(page, sheet)] : []) };
}

/** The newest turn comes first. */
function log({ game, names, cursor: { turn } }: Match): TemplateResult {
  const numbers = Array.from({ length: Math.min(turn, LISTED) }, (_, back) => turn - back);
  const line = (number: number): TemplateResult =>
    html`<li class=${game.turn(number)?.wars ? 'war' : ''}>
      ${words(logLine(game, number), names)}
    </li>`;
  return html`<div class="log" role="group" aria-label="Log" tabindex="0">
    <ul>
      ${repeat(
        numbers,
        (number) => number,
        (number) => guard([game], () => line(number)),
      )}
    </ul>
    <p class="note">
      ${turn === 0 ? 'No turn has been played yet.' : turn > LISTED ? 'Copy the log to see the earlier turns.' : ''}
    </p>
  </div>`;
}
