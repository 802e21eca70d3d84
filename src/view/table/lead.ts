import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Match } from '../../controller/play/match.ts';
import { finishLine, turnInView } from '../../controller/playback/scene.ts';
import { chosenRules } from '../../controller/setup/presets.ts';
import { t } from '../../messages/messages.ts';
import { namesOf } from '../../messages/players.ts';
import { pairScoreOf } from '../../rules/arithmetic.ts';
import { pileSizes } from '../../rules/dealing.ts';
import { mapSeats } from '../../rules/seats.ts';
import type { Content } from '../widgets/words.ts';
import './lead.css';
import type { TableState } from './live-table.ts';

/** What the lead bar shows: a share for each seat, and maybe one more for "nobody wins". */
export interface Lead {
  readonly shares: readonly number[];
  readonly text: string;
  readonly labels?: readonly string[];
  /** Says what is shared, if it is not the cards. */
  readonly caption?: string;
}

export function cardsLead(
  match: Match,
  shares: readonly number[] = pileSizes(match.game.pilesAfter(match.cursor.turn)),
): Lead {
  return { shares, text: t().table.held(named(match, shares)) };
}

/** A figure for each player, after their name. */
export function named({ players }: Match, figures: readonly (number | string)[]): string {
  return mapSeats(namesOf(players), (name, seat) => `${name} (${figures[seat] ?? ''})`).join(', ');
}

/** The lead bar, which is drawn again when the match moves on, and not for each frame. */
export function liveLead(
  state: ReadonlySignal<TableState | null>,
  leadOf: (match: Match) => Lead,
  ownTagOf: (match: Match) => string | undefined,
): () => Content {
  const shown = computed(() => state.value?.frame.match);
  const dealt = computed(() => state.value?.scene.dealt);
  return () => {
    const match = shown.value;
    if (!match) return '';
    return leadBar(
      match,
      dealt.value ? cardsLead(match, dealt.value) : leadOf(match),
      ownTagOf(match),
    );
  };
}

/** A progress bar towards the turn limit. */
function race(match: Match): Content {
  const limit = finishLine(match);
  if (limit === 'none') return '';
  return html`<span class="race"><i .style=${`scale: ${match.cursor.turn / limit} 1`}></i></span>`;
}

/** House rules come first, since whoever is sent a link does not know of them. */
function tagOf({ game: { rules }, variant }: Match, ownTag: string): string {
  if (chosenRules(variant, rules).some((name) => name !== 'score')) return t().table.houseRules;
  const score = pairScoreOf(rules);
  return score ? t().sums.names[score] : ownTag;
}

/** The turn number, over a bar of each player's share. */
export function leadBar(
  match: Match,
  { shares, text, labels, caption }: Lead,
  ownTag = '',
): TemplateResult {
  const { rules } = match.game;
  const tag = tagOf(match, ownTag);
  const share = (size: number, seat: number): TemplateResult =>
    html`<span
      class=${seat < rules.players ? `seat-${seat}` : 'nobody'}
      .style=${`flex-grow: ${size}`}
      >${labels?.[seat]}</span
    >`;
  return html`<div class="score">
    <p class="facts">
      <span>${t().table.turn(turnInView(match), finishLine(match))}</span>
      ${race(match)}
      ${caption ? html`<b>${caption}</b>` : tag ? html`<span class="tag">${tag}</span>` : nothing}
    </p>
    <div class="lead ${labels ? 'labelled' : ''}" role="img" aria-label=${text}>
      ${shares.map(share)}
    </div>
  </div>`;
}
