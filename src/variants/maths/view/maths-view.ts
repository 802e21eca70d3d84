import { html } from 'lit-html';
import type { Navigation } from '../../../controller/navigation.ts';
import type { Match } from '../../../controller/play/match.ts';
import { isLastFrame, type Frame } from '../../../controller/playback/frames.ts';
import type { Session } from '../../../controller/session.ts';
import type { Draft } from '../../../controller/setup/draft.ts';
import { t } from '../../../messages/messages.ts';
import { gameInWords, type HelpChanges } from '../../../messages/rule-words.ts';
import type { Device } from '../../../platform/device.ts';
import { pairScoreOf } from '../../../rules/arithmetic.ts';
import type { Rules } from '../../../rules/house-rules.ts';
import type { Store } from '../../../storage/store.ts';
import type { Sheet } from '../../../view/shell/feature.ts';
import type { EndChanges } from '../../../view/table/end.ts';
import type { Overlay } from '../../../view/table/table-state.ts';
import type { VariantView } from '../../../view/variant-view.ts';
import { mathsSheet } from '../options.ts';
import { progress } from '../progress/progress.ts';
import { firstAnswers, questionOf } from '../questions.ts';
import { hasAnswers } from '../rules.ts';
import { lastSheet } from './last-sheet.ts';
import { ownAnswers } from './own-answers.ts';
import { readAloud } from './read-aloud.ts';
import { practiceReport } from './report.ts';
import { withAnswers } from './right-mark.ts';
import { whoWins } from './who-wins.ts';

export interface MathsParts extends Pick<
  Session,
  'controller' | 'settings' | 'playback' | 'onTable' | 'draft'
> {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly device: Device;
  /** Copies the link of the game that the start form holds. */
  readonly copyNextLink: () => void;
}

/** The screens of Maths and Who wins? */
export function mathsView(parts: MathsParts): VariantView {
  const { draft, navigation, playback, copyNextLink } = parts;
  const [askWinner, askScore] = [whoWins(parts), ownAnswers(parts)];
  const question = (match: Match): Overlay | undefined => askWinner(match) ?? askScore(match);
  const [recordSheet, progressScreen] = [lastSheet(parts), progress(parts)];

  function overlay(frame: Frame): Overlay {
    const asked = isLastFrame(frame) ? question(frame.match) : undefined;
    return {
      ...asked,
      changeSeat: (props) => withAnswers(asked?.changeSeat?.(props) ?? props, frame),
    };
  }

  function end(match: Match): EndChanges {
    if (!match.practice) return {};
    const given = firstAnswers(match);
    const right = t().end.outOf(given.filter(Boolean).length, given.length);
    return {
      report: practiceReport(match),
      buttons: html`<button class="plain" @click=${recordSheet.print}>${t().sheets.print}</button>`,
      figure: given.length > 0 ? [t().end.rightFirstTime, right] : undefined,
      // Children who have worked out their own answers are not ranked.
      hidesRecords: questionOf(match) === 'score',
    };
  }

  return {
    ...readAloud(parts, question),
    actions: () => [recordSheet, progressScreen].flatMap(({ actions }) => actions?.() ?? []),
    options: mathsSheet(draft, navigation, copyNextLink),
    formNote: () => (losesAnswers(draft) ? t().start.notKept : ''),
    help,
    tag: ({ practice, game }) => (practice && !pairScoreOf(game.rules) ? t().practice.title : ''),
    layout: () => ({ hasPrompt: questionOf(playback.match.peek() as Match) === 'winner' }),
    overlay,
    end,
  };
}

/** Answers are kept only for a player with a name. */
function losesAnswers({ nextGame, seating }: Draft): boolean {
  const { ask, rules } = nextGame.value;
  const hasNameless = seating.players.value.some(({ name, computer }) => !name && !computer);
  return ask === 'score' && hasAnswers(rules) && hasNameless;
}

function help(rules: Rules): HelpChanges {
  if (!rules.facts) return {};
  return {
    deck: t().help.facts(rules.facts.each, gameInWords(rules)),
    score: t().help.factScore[rules.score === 'rank' ? 'one' : 'two'],
    players: '',
    aces: '',
  };
}
