import { html, svg, type TemplateResult } from 'lit-html';
import { shownRank, writeCard } from '../../formats/cards.ts';
import { t } from '../../messages/messages.ts';
import { cardName } from '../../messages/narration.ts';
import { signed } from '../../messages/sums.ts';
import { pairScoreOf, valueOf } from '../../rules/arithmetic.ts';
import {
  isNumber,
  JACK,
  KING,
  QUEEN,
  type Card,
  type Pile,
  type PlayingCard,
  type Suit,
} from '../../rules/card.ts';
import { isNumbersDeck, type HouseRules } from '../../rules/house-rules.ts';
import './card.css';
import { courtFigures } from './courts.ts';
import { JESTER } from './jester.ts';
import { pip, pips } from './pips.ts';
import { tenFrames } from './ten-frame.ts';
import { times } from './times.ts';

export function cardFace(card: Card, rules: HouseRules): TemplateResult {
  const isPlain = isNumber(card) || isCounted(card, rules);
  return html`<svg
    class="face ${inkOf(card)}"
    viewBox="-120 -168 240 336"
    role="img"
    aria-label=${cardName(card, rules)}
  >
    ${isPlain ? countingFace(valueOf(card), rules) : playingFace(card, letterOf(card, rules))}
  </svg>`;
}

function inkOf(card: Card): string {
  if (isNumber(card)) return card.number < 0 ? 'negative' : '';
  return card.suit ? `suit-${card.suit}` : 'joker';
}

function playingFace(card: PlayingCard, letter: string): TemplateResult {
  // A 10 is drawn narrow, to keep clear of its pips.
  const index = svg`<text class=${turnsRound(letter)} transform="translate(-92 -110) scale(${letter.length > 1 ? 0.68 : 1} 1)">${letter}</text>${card.suit && pip(card.suit, -92, -78, 36)}`;
  return svg`${middle(card, letter)}<g class="index">${index}</g><g class="index" transform="rotate(180)">${index}</g>`;
}

/** A set-up deal may bring a king into the numbers deck. */
function isCounted(card: Card, rules: HouseRules): boolean {
  return isNumbersDeck(rules) && valueOf(card) <= 10;
}

/** A numeral and that many things, and nothing else to count. Its foot is left free for a sum. */
function countingFace(number: number, rules: HouseRules): TemplateResult {
  const numeral = signed(number);

  // Counting the dots on two cards is no help in multiplying or dividing them, as a fraction does.
  const isBare = ['product', 'quotient', 'fraction'].includes(pairScoreOf(rules) ?? '');
  const things = number > 20 ? rods(number) : dots(Math.abs(number));
  return svg`<text class="numeral ${turnsRound(numeral)} ${lengthOf(numeral)}" y=${isBare ? 30 : -42}>${numeral}</text>${isBare ? '' : things}`;
}

/** A class for a numeral that is another one upside down. */
function turnsRound(numeral: string): string {
  return /^[689]*[69][689]*$/.test(numeral) ? 'turns-round' : '';
}

function lengthOf(numeral: string): string {
  return numeral.length > 2 ? 'long' : '';
}

function dots(count: number): TemplateResult {
  const place = count > 10 ? 'translate(-65 -22) scale(1.3)' : 'translate(-105 -10) scale(2.1)';
  return svg`<g transform=${place}>${tenFrames(Array<string>(count).fill(''))}</g>`;
}

/** Columns of ten cubes, and then the ones. A cube is a dash of the line. */
function rods(count: number): TemplateResult {
  const length = Math.ceil(count / 10);
  const rod = (place: number): string =>
    `M${14 * place - 7 * (length - 1)} 88v-${11 * Math.min(10, count - 10 * place)}`;
  return svg`<path class="rods" d=${times(length, rod).join('')} />`;
}

function letterOf(card: Card, rules: HouseRules): string {
  return isNumber(card) ? signed(card.number) : t().card.letter(shownRank(card.rank, rules));
}

function middle(card: PlayingCard, letter: string): TemplateResult | TemplateResult[] {
  if (!card.suit) return JESTER;
  if (![JACK, QUEEN, KING].includes(card.rank)) return pips(card.rank, card.suit);
  const figure = courtFigures.value?.[writeCard(card)];
  // Where the figures could not be loaded, a large letter keeps the game going.
  return svg`
    ${figure ? svg`<image href=${figure} x="-88" y="-139" width="176" height="278" />` : svg`<text class="numeral" y="30">${letter}</text>`}
    <path class="frame" d="M-58-139H88V50M58 139H-88V-50" />`;
}

const SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** "Q♥ 7♠", with the letters that the cards bear. The selector keeps a suit from being an emoji. */
export function cardsAsText(cards: Pile, rules: HouseRules): string {
  const text = (card: Card, suit = shownSuit(card, rules)): string =>
    letterOf(card, rules) + (suit ? `${SYMBOLS[suit]}\uFE0E` : '');
  return cards.map((card) => text(card)).join(' ');
}

function shownSuit(card: Card, rules: HouseRules): Suit | null {
  return isNumber(card) || isCounted(card, rules) ? null : card.suit;
}

/** A face so small that it has just its rank and suit. */
export function miniCard(card: Card, rules: HouseRules): TemplateResult {
  const [letter, suit] = [letterOf(card, rules), shownSuit(card, rules)];
  return html`<svg class="mini-card ${inkOf(card)}" viewBox="-20 -28 40 56" aria-hidden="true">
    <text class="${lengthOf(letter)} ${turnsRound(letter)}" y=${suit ? -2 : 10}>${letter}</text>
    ${suit && pip(suit, 0, 14, 21)}
  </svg>`;
}

export function miniCards(cards: Pile, rules: HouseRules): TemplateResult {
  return html`<span class="mini-cards">
    ${cards.map((card) => html`<span>${miniCard(card, rules)}</span>`)}
    <span class="unseen">${cards.map((card) => cardName(card, rules)).join(', ')}</span>
  </span>`;
}
