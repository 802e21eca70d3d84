// Two cards, read as arithmetic.
import { expressionIn, termsOf, type Expression } from '../rules/arithmetic.ts';
import type { Pile } from '../rules/card.ts';
import type { HouseRules, Rules } from '../rules/house-rules.ts';
import { playersIn, playOf, type Round } from '../rules/report.ts';
import { scoreOf, strength } from '../rules/scoring.ts';
import type { Seat } from '../rules/seats.ts';
import { t } from './messages.ts';

/** With a real minus sign. */
export function signed(number: number): string {
  return String(number).replace('-', '−');
}

/** "5 − (−3)". */
export function expressionInWords({ operation, x, y }: Expression, { sums } = t()): string {
  if (operation === 'compare') return signed(x);
  return `${signed(x)} ${sums.signs[operation]} ${y < 0 ? `(${signed(y)})` : y}`;
}

/** "7 + 6", which does not give its answer away. */
export function sumOf(up: Pile, rules: Rules): string {
  const [x, y] = termsOf(up, rules);
  if (rules.score === 'fraction') return `${x}/${y}`;
  if (rules.score !== 'digits') return expressionInWords(expressionIn(up, rules));
  // A ten, a court card or a joker is not a digit.
  return x > 9 || y > 9
    ? expressionInWords({ operation: 'sum', x: 10 * x, y })
    : t().sums.digits(x, y);
}

/** "13", or "3/4". */
export function answerOf(up: Pile, rules: HouseRules): string {
  return rules.score === 'fraction' ? sumOf(up, rules) : signed(scoreOf(up, [], rules));
}

/** "7 + 6 = 13". */
export function equationOf(up: Pile, rules: HouseRules): string {
  return rules.score === 'fraction'
    ? sumOf(up, rules)
    : `${sumOf(up, rules)} = ${answerOf(up, rules)}`;
}

/** A player's place in "13 > 11 = 11", with the sign that comes before it. */
export interface Ranked {
  readonly seat: Seat;
  readonly sign: '' | '>' | '<' | '=';
}

/** The best first. */
export function ranking(round: Round, rules: HouseRules): Ranked[] {
  const worth = (seat: Seat): number => strength(playOf(round, seat).score, rules);
  const beats = rules.wins === 'high' ? '>' : '<';
  return playersIn(round)
    .sort((one, other) => worth(other) - worth(one))
    .map((seat, place, seats) => {
      const before = seats[place - 1];
      return {
        seat,
        sign: before === undefined ? '' : worth(before) === worth(seat) ? '=' : beats,
      };
    });
}
