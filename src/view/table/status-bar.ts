// The status, between the players. Its box is fixed, so that no sentence can shift the cards.
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Scene } from '../../controller/playback/scene.ts';
import { t } from '../../messages/messages.ts';
import { plainText, type Phrase } from '../../messages/phrase.ts';
import type { Size } from '../../platform/device.ts';
import { cardsUp, type Rules } from '../../rules/house-rules.ts';
import { strongestFirst } from '../../rules/scoring.ts';
import { mapSeats, type BySeat } from '../../rules/seats.ts';
import { miniCards } from '../widgets/card.ts';
import { fontToFit, shortened } from '../widgets/fit.ts';
import { words, type Content } from '../widgets/words.ts';
import { at, isWide, PROMPT_HEIGHT, type Layout } from './layout.ts';
import './status-bar.css';
import { comparisonLine } from './sums.ts';

export interface StatusProps {
  readonly scene: Scene;
  readonly rules: Rules;
  readonly names: BySeat<string>;
  readonly status: Phrase;
  /** In place of "War!". */
  readonly warBanner?: Phrase | undefined;
  /** Goes with the status, in place of all else. */
  readonly prompt?: Content | undefined;
}

/** Pixels that the words leave free. An echo is the status again, upside down for the far seats. */
const MARGIN = { across: 16, down: 4, downWithEcho: 10 };
/** Rather than be smaller than this, the status does without its echo. */
const SMALLEST_ECHO = 13;
/** The share of the bar that the row over the status takes. A wide bar needs fewer lines. */
const ROW = { narrow: 0.48, wide: 0.6, withEcho: 0.36 };
/** Shares of that row that each is given. */
const STAKES = { width: 0.8, height: 0.55, leastPixels: 15 };
const BANNER = { width: 0.8, height: 1.1 };

export function statusBar(
  props: StatusProps,
  { statusBar: box, font, seats }: Layout,
): TemplateResult {
  const { scene, names, status, prompt } = props;
  const facesBothWays = seats.some(({ turned }) => turned);
  const width = box.width - MARGIN.across;
  const shape = facesBothWays ? 'withEcho' : isWide(box, font) ? 'wide' : 'narrow';
  const share = Math.round(ROW[shape] * box.height);
  const row = { width, height: prompt ? Math.max(share, PROMPT_HEIGHT) : share };
  const extra = prompt ?? (scene.wars > 0 ? war(props, row) : verdict(props, row));

  const free = extra ? box.height - row.height : box.height;
  const text = plainText(
    status,
    mapSeats(names, (name) => shortened(name)),
  );
  const twice = fontToFit(text, { width, height: (free - MARGIN.downWithEcho) / 2 }, font);
  const echoes = facesBothWays && twice >= SMALLEST_ECHO;
  const size = echoes ? twice : fontToFit(text, { width, height: free - MARGIN.down }, font);
  const said = words(status, names);
  // The eye gets "War!" from the banner, and a screen reader from the status.
  const banner =
    scene.isWarNew && status.length > 0
      ? html`<span class="unseen">${plainText(bannerOf(props), names)} </span>`
      : nothing;
  return html`<div class="status-bar" .style=${`${at(box)} font-size: ${size}px`}>
    ${echoes ? html`<p class="echo" aria-hidden="true">${said}</p>` : nothing}
    ${extra ? html`<div class="extra" .style=${`--tall: ${row.height}px`}>${extra}</div>` : nothing}
    <p role="status">${banner}${said}</p>
  </div>`;
}

function bannerOf({ warBanner, scene }: StatusProps): Phrase {
  return warBanner ?? [t().table.warBanner(scene.wars)];
}

/** "War!", and once somebody lays a card, what is at stake. */
function war(props: StatusProps, { width, height }: Size): Content {
  const { sides, isWarNew, wars } = props.scene;
  if (isWarNew) {
    const banner = plainText(
      bannerOf(props),
      mapSeats(props.names, (name) => shortened(name, 7)),
    );
    const font = fontToFit(
      banner,
      { width: BANNER.width * width, height: BANNER.height * height },
      height,
    );
    // Keyed, so that a second war makes its own entrance.
    return html`${keyed(wars, html`<strong class="war-banner" aria-hidden="true" .style=${`font-size: ${font}px`}>${banner}</strong>`)}`;
  }
  const stakes = t().table.atStake(sides.reduce((sum, { laid }) => sum + laid.length, 0));
  const wanted = Math.max(STAKES.height * height, STAKES.leastPixels);
  const font = fontToFit(stakes, { width: STAKES.width * width, height }, wanted);
  return html`<p class="stakes" .style=${`font-size: ${font}px`}>${stakes}</p>`;
}

/** Shows how two sums compare, or else what a war captured, the best card first. */
function verdict({ scene, rules }: StatusProps, room: Size): Content {
  if (cardsUp(rules) === 2) return comparisonLine(scene, rules, room);
  const { captured, prize } = scene;
  if (captured.length === 0) return '';
  const bestFirst = strongestFirst(captured, rules);
  return html`<div class="haul">
    ${prize ? html`<strong>${t().table.captured(prize.rank)}</strong>` : nothing}
    ${miniCards(bestFirst, rules)}
  </div>`;
}
