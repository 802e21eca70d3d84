// With two cards up, each pair reads as a sum, and the verdict as a comparison.
import { html } from 'lit-html';
import type { Scene, Side } from '../../controller/playback/scene.ts';
import { answerOf, equationOf, sumOf } from '../../messages/sums.ts';
import type { Size } from '../../platform/device.ts';
import type { Card, Pile } from '../../rules/card.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { fontToFit, widthOf } from '../widgets/fit.ts';
import { arithmetic } from '../widgets/sum.ts';
import type { Content } from '../widgets/words.ts';
import './sums.css';

function pairOf({ laid, firstUp }: Side): Pile | null {
  const up = laid.slice(Math.max(firstUp, 0)).filter((card): card is Card => card !== null);
  return up.length === 2 ? up : null;
}

/** A label across the foot of a player's two cards, each of which is `card` pixels wide. */
export function sumLabel(side: Side, rules: HouseRules, card: number): Content {
  const up = pairOf(side);
  if (!up) return '';
  // Tens and ones are too long to have their number beside them.
  const text =
    side.showsScore && rules.score !== 'digits' ? equationOf(up, rules) : sumOf(up, rules);
  const font = Math.floor(Math.min(0.3 * card, (2.05 * card) / widthOf(text)));
  return html`<p class="sum" .style=${`font-size: ${font}px`}>${arithmetic(text)}</p>`;
}

/** "13 > 11", in the players' colours. */
export function comparisonLine({ ranking, sides }: Scene, rules: HouseRules, room: Size): Content {
  if (ranking.length === 0) return '';
  const parts = ranking.map(({ seat, sign }) => ({
    seat,
    sign,
    score: answerOf(pairOf(sides[seat]) ?? [], rules),
  }));
  const stacked = rules.score === 'fraction';
  // A stacked fraction is as wide as its denominator.
  const text = parts.map(({ sign, score }) => `${sign} ${score.replace(/.*\//, '')}`).join(' ');
  const font = fontToFit(text, { ...room, height: room.height / (stacked ? 1.5 : 1) }, room.height);
  return html`<p class="compared" .style=${`font-size: ${font}px`}>
    ${parts.map(({ seat, sign, score }) => html`${sign} <b class="seat-${seat}">${arithmetic(score)}</b> `)}
  </p>`;
}
