import { html, type TemplateResult } from 'lit-html';
import { shownRank } from '../../../formats/cards.ts';
import { signed } from '../../../messages/sums.ts';
import { ACE } from '../../../rules/card.ts';
import { DECK_RANKS } from '../../../rules/deck.ts';
import { playersIn, playOf, type Round } from '../../../rules/report.ts';
import { scoreOf } from '../../../rules/scoring.ts';
import { times } from '../../../view/widgets/times.ts';
import { factsIn } from '../fact-sets.ts';
import { t } from '../messages/index.ts';
import type { MathsRules } from '../rules.ts';

/** The ranks or numbers in order, with each player's card marked. The status says the same in words. */
export function numberLine(round: Round, rules: MathsRules): TemplateResult {
  const players = playersIn(round);
  const all = [
    ...players.map((seat) => playOf(round, seat).score),
    ...(rules.facts
      ? factsIn(rules.facts.set).map(({ x }) => x)
      : DECK_RANKS[rules.deck].map((rank) => scoreOf([{ rank, suit: null }], [], rules))),
  ];
  const lowest = Math.min(...all);
  const span = Math.max(...all) - lowest;
  // A long line has room for only some of its numbers and ticks.
  const [labelEvery, tickEvery] = span > 20 ? [50, 10] : span > 14 ? [10, 1] : [1, 1];
  const label = (place: number): string =>
    rules.facts ? signed(place) : t().card.letter(shownRank(place === 1 ? ACE : place, rules));
  const stop = (step: number): TemplateResult => {
    const place = lowest + step;
    const seats = players.filter((seat) => playOf(round, seat).score === place);
    const mark = seats.length > 1 ? 'here shared' : seats.map((seat) => `here seat-${seat}`).join();
    if (mark || place % labelEvery === 0) return html`<span class=${mark}>${label(place)}</span>`;
    return html`<span class=${place % tickEvery === 0 ? '' : 'between'}></span>`;
  };
  return html`<div class="number-line" aria-hidden="true">${times(span + 1, stop)}</div>`;
}
