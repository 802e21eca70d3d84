// A picture for each kind of sum, for a child to count. The status says the same in words.
import { html, svg, type TemplateResult } from 'lit-html';
import { signed } from '../../../messages/sums.ts';
import { expressionIn, pairScoreOf, termsOf, type PairScore } from '../../../rules/arithmetic.ts';
import type { Pile } from '../../../rules/card.ts';
import { tenFrames } from '../../../view/widgets/ten-frame.ts';
import { times } from '../../../view/widgets/times.ts';
import type { MathsRules } from '../rules.ts';
import { hasNegatives, hopsOf, isWalked, type Hops } from './hint.ts';
import './pictures.css';

type Drawing = readonly [width: number, height: number, parts: unknown];

/** Dots of the `second` kind fill up the first ones' ten before they start another. */
function counters(first: number, more: number, second: string): Drawing {
  const dots = times(first + more, (place) => (place < first ? 'first' : second));
  const frames = Math.max(1, Math.ceil(dots.length / 10));
  return [100, 46 * frames - 6, tenFrames(dots)];
}

/** A line through zero. Where the walk ends is left for the child to count. */
function walk({ from, hops, step }: Hops): Drawing {
  const size = Math.abs(step);
  const ends = [0, from, from + hops * step];
  const [lowest, highest] = [Math.min(...ends) - size, Math.max(...ends) + size];
  const x = (number: number): number => 8 + (160 * (number - lowest)) / (highest - lowest);
  const length = x(step) - x(0);
  const label = (number: number): TemplateResult =>
    svg`<text class=${number === from ? 'first' : ''} x=${x(number)} y="45">${signed(number)}</text>`;
  const hop = (place: number, start = x(from + place * step)): TemplateResult =>
    svg`<path class="hop" d="M${start} 28q${length / 2} -24 ${length} 0" />
      ${size > 1 ? svg`<text class="size" x=${start + length / 2} y="12">${size}</text>` : ''}`;
  const ticks = times(
    (highest - lowest) / size + 1,
    (place) => `M${x(lowest + place * size)} 26v8`,
  );
  return [
    176,
    48,
    [
      svg`<path class="boxes" d="M0 30H176${ticks.join('')}" />`,
      times(hops, (place) => hop(place)),
      svg`<circle class="first" cx=${x(from)} cy="30" r="3" />
        <path class="arrow" d="M${x(from + hops * step) - 3} 24h6l-3 6Z" />`,
      [...new Set([0, from])].map(label),
    ],
  ];
}

/** The groups are ringed, five to a row. */
function equalGroups(all: number, size: number): Drawing {
  const across = Math.ceil(Math.sqrt(size));
  const [wide, tall] = [10 * across + 6, 10 * Math.ceil(size / across) + 6];
  const dot = (place: number): TemplateResult =>
    svg`<circle class="first" cx=${8 + 10 * (place % across)} cy=${8 + 10 * Math.floor(place / across)} r="4" />`;
  const group = (place: number): TemplateResult =>
    svg`<g transform="translate(${(wide + 5) * (place % 5)} ${(tall + 5) * Math.floor(place / 5)})">
      <rect class="part" width=${wide} height=${tall} rx="7" />${times(size, dot)}</g>`;
  const groups = all / size;
  return [
    (wide + 5) * Math.min(groups, 5) - 5,
    (tall + 5) * Math.ceil(groups / 5) - 5,
    times(groups, group),
  ];
}

/** There is a gap after every five, to count by. */
function array(rows: number, columns: number): Drawing {
  const at = (place: number): number => 5 + 10 * place + 4 * Math.floor(place / 5);
  const row = (down: number): TemplateResult[] =>
    times(
      columns,
      (across) =>
        svg`<circle class=${down % 2 ? 'second' : 'first'} cx=${at(across)} cy=${at(down)} r="4" />`,
    );
  return [at(columns - 1) + 5, at(rows - 1) + 5, times(rows, row)];
}

function tensAndOnes(tens: number, ones: number): Drawing {
  const cube = (kind: string, x: number, y: number): TemplateResult =>
    svg`<rect class=${kind} x=${x} y=${y} width="7.2" height="7.2" />`;
  const rod = (place: number): TemplateResult[] =>
    times(10, (up) => cube('first', 11 * place, 8 * up));
  const one = (place: number): TemplateResult =>
    cube('second', 11 * (tens + Math.floor(place / 5)) + 5, 72 - 11 * (place % 5));
  return [
    11 * Math.max(11, tens + Math.ceil(ones / 5)) + 2,
    80,
    [times(tens, rod), times(ones, one)],
  ];
}

/** The others' bars lie under a player's own, from one left edge, wherever their cards are. */
function fractionBars(fractions: readonly (readonly [number, number])[]): Drawing {
  const bar = ([top, bottom]: readonly [number, number], row: number): TemplateResult[] =>
    times(
      bottom,
      (place) =>
        svg`<rect class="part ${place >= top ? '' : row > 0 ? 'other' : 'first'}" x=${(100 * place) / bottom} y=${row && 14 + 12 * row} width=${100 / bottom} height=${row > 0 ? 9 : 23} />`,
    );
  return [100, 11 + 12 * fractions.length, fractions.map(bar)];
}

const DRAW = {
  sum: (x: number, y: number) => counters(x, y, 'second'),
  difference: (x: number, y: number) => counters(x - y, y, 'gone'),
  product: array,
  quotient: equalGroups,
  digits: tensAndOnes,
};

function drawing(up: Pile, rules: MathsRules, others: readonly Pile[]): Drawing {
  const game = pairScoreOf(rules) as PairScore;
  if (game === 'fraction') return fractionBars([up, ...others].map((each) => termsOf(each, rules)));
  const fact = expressionIn(up, rules);
  return isWalked(fact, rules) ? walk(hopsOf(fact)) : DRAW[game](...termsOf(up, rules));
}

/** Beside `others`, a small array is drawn no larger than a part of a large one. */
export function picture(up: Pile, rules: MathsRules, others: readonly Pile[] = []): TemplateResult {
  const [width, height, parts] = drawing(up, rules, others);
  const isArray = pairScoreOf(rules) === 'product' && !hasNegatives(rules);
  const least = isArray && others.length > 0 ? 104 : isArray ? 50 : 0;
  const [wide, tall] = [Math.max(width, least), Math.max(height, least)];
  return html`<svg
    class="picture-hint"
    aria-hidden="true"
    viewBox="${(width - wide) / 2 - 2} ${(height - tall) / 2 - 2} ${wide + 4} ${tall + 4}"
  >
    ${parts}
  </svg>`;
}
