// What Tactics adds to the end of a game: stars, the next rival, and Review.
import { html } from 'lit-html';
import { endingOf } from '../../controller/play/match.ts';
import type { Level } from '../../messages/players.ts';
import type { GameResult } from '../../storage/results.ts';
import { mapSeats } from '../../rules/seats.ts';
import type { EndChanges } from '../../view/table/end.ts';
import type { Content } from '../../view/widgets/words.ts';
import type { VariantParts } from '../app-variant.ts';
import { ladderView, starRow } from './ladder.ts';
import { t } from './messages/index.ts';
import type { TacticsMatch } from './moves.ts';
import { openReview } from './review-sheet.ts';
import { RIVALS } from './rivals.ts';
import {
  CARDS_FOR_THREE_STARS,
  duelOf,
  isForStars,
  ladderOf,
  starsOf,
  type Duel,
} from './stars.ts';

export function tacticsEnd(match: TacticsMatch, parts: VariantParts): EndChanges {
  const { commands, draft, store } = parts;
  const duel = duelOf(match.players);
  // A stopped game has no result that would stay while its picks are tried again.
  const isPlayedOut = match.stoppedAt === null;
  const hasWon = isPlayedOut && endingOf(match)?.result === duel?.seat;
  const next = duel && hasWon && RIVALS[RIVALS.indexOf(duel.rival) + 1];

  function play(level: Level): void {
    draft.seating.suggestLevels();
    const players = mapSeats(match.players, (each) => (each.computer ? { ...each, level } : each));
    commands.rematch({ ...match, players });
  }

  return {
    ...(next && { next: { label: t().stars.next(next.name()), run: () => play(next) } }),
    ...(duel && { report: award(match, duel, store.results.all.value), hidesRecords: true }),
    buttons:
      isPlayedOut && match.players.some(({ computer }) => !computer)
        ? html`<button
            class="plain"
            aria-haspopup="dialog"
            @click=${() => openReview(match, parts)}
          >
            ${t().review.title}
          </button>`
        : '',
  };
}

function award(
  match: TacticsMatch,
  { person, rival }: Duel,
  results: readonly GameResult[],
): Content {
  const words = t().stars;
  const [earned, ladder] = [starsOf(match), ladderOf(person.name, results)];
  const needs = [words.forOne, words.forTwo, words.forThree(CARDS_FOR_THREE_STARS), words.hasAll];
  const need = !person.name
    ? words.needsName
    : isForStars(match)
      ? needs[ladder.get(rival) ?? 0]
      : words.needsRandom;
  return html`<div class="award">
    ${earned > 0 ? starRow(earned) : ''}
    <p><b>${need}</b></p>
    ${ladderView(ladder, rival)}
    <p class="habit">${rival.habit()}</p>
  </div>`;
}
