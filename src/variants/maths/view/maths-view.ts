import { html } from 'lit-html';
import { isLastFrame, type Frame } from '../../../controller/playback/frames.ts';
import type { HelpChanges } from '../../../messages/rule-words.ts';
import type { EndChanges } from '../../../view/table/end.ts';
import type { Overlay } from '../../../view/table/live-table.ts';
import type { VariantView } from '../../../view/variant-view.ts';
import type { VariantParts } from '../../app-variant.ts';
import { AnswerClock } from '../answer-clock.ts';
import { keepAnswers } from '../keep-answers.ts';
import { knowledgeOf } from '../knowledge.ts';
import { t } from '../messages/index.ts';
import { mathsSheet } from '../options.ts';
import { progress } from '../progress/progress.ts';
import { firstAnswers, questionOf, type MathsMatch } from '../questions.ts';
import { questionIn, type MathsRules } from '../rules.ts';
import { gameInWords } from '../words.ts';
import { lastSheet } from './last-sheet.ts';
import { ownAnswers } from './own-answers.ts';
import { readAloud } from './read-aloud.ts';
import { practiceReport } from './report.ts';
import { withAnswers } from './right-mark.ts';
import { whoWins } from './who-wins.ts';

/** The screens of Maths and Who wins? */
export function mathsView(parts: VariantParts): VariantView {
  const { draft, navigation, copyNextLink } = parts;
  const clock = new AnswerClock(parts);
  keepAnswers(parts, clock);
  const [askWinner, askScore] = [whoWins(parts), ownAnswers(parts)];
  const question = (match: MathsMatch): Overlay | undefined => askWinner(match) ?? askScore(match);
  const [recordSheet, progressScreen] = [lastSheet(parts), progress(parts)];

  function overlay(frame: Frame): Overlay {
    const asked = isLastFrame(frame) ? question(frame.match) : undefined;
    return {
      ...asked,
      changeSeat: (props) => withAnswers(asked?.changeSeat?.(props) ?? props, frame),
    };
  }

  function end(match: MathsMatch): EndChanges {
    if (!match.practice) return {};
    const given = firstAnswers(match);
    const right = t().practice.outOf(given.filter(Boolean).length, given.length);
    return {
      report: practiceReport(match, (id) => knowledgeOf(parts.store.answers.of(id))),
      buttons: html`<button class="plain" @click=${recordSheet.print}>${t().sheets.print}</button>`,
      figure: given.length > 0 ? [t().practice.rightFirstTime, right] : undefined,
      // Children who have worked out their own answers are not ranked.
      hidesRecords: questionOf(match) === 'score',
    };
  }

  return {
    ...readAloud(parts, question, () => clock.restart()),
    actions: () => [recordSheet, progressScreen].flatMap(({ actions }) => actions?.() ?? []),
    options: mathsSheet(draft, navigation, copyNextLink),
    keepsAnswers: (rules) => questionIn(rules) === 'score',
    playerSection: progressScreen.playerSection,
    help,
    tag: ({ practice }: MathsMatch) => (practice ? t().practice.title : ''),
    layout: (rules) => ({ hasPrompt: questionIn(rules) === 'winner' }),
    overlay,
    end,
  };
}

function help(rules: MathsRules): HelpChanges {
  if (!rules.facts) return {};
  return {
    deck: t().maths.helpDeck(rules.facts.each, gameInWords(rules)),
    score: t().maths.helpScore[rules.score === 'rank' ? 'one' : 'two'],
    players: '',
    aces: '',
  };
}
