import type { Setup } from '../rules/dealing.ts';
import { RULE_NAMES } from '../rules/house-rules.ts';
import { eachSeat, SEATS } from '../rules/seats.ts';
import { readRules, writeRules } from './house-rules.ts';
import { readDealNumber } from './numbers.ts';
import { readPiles, writePile } from './piles.ts';
import { attempt, Refusal, type Parsed } from './refusal.ts';

/** A set-up that may leave the deal to chance. */
export interface Link extends Omit<Setup, 'dealNumber'> {
  readonly dealNumber: number | null;
}

const PILE_KEYS = ['p1', 'p2'] as const;
const KEYS = ['deal', ...PILE_KEYS, ...RULE_NAMES];

/** Reads a whole link or just its `#…` part. Null if it holds nothing that is ours. */
export function parseLink(link: string): Parsed<Link> | null {
  const values = new URLSearchParams(link.slice(link.indexOf('#') + 1).trim());
  if (!KEYS.some((key) => values.has(key))) return null;

  return attempt(() => {
    const deal = values.get('deal');
    return {
      dealNumber: deal === null ? null : readDealNumber(deal, 'deal'),
      piles: readLinkPiles(values),
      rules: readRules((name) => values.get(name) ?? undefined),
    };
  });
}

function readLinkPiles(values: URLSearchParams): Link['piles'] {
  const missing = PILE_KEYS.filter((key) => !values.has(key));
  if (missing.length === 2) return null;
  if (missing[0]) throw new Refusal(`${missing[0]} is missing, so there is only one pile.`);
  return readPiles(
    eachSeat((seat) => ({ cards: values.get(PILE_KEYS[seat]) ?? '', where: PILE_KEYS[seat] })),
  );
}

/** The `#…` part of a link. */
export function writeLink({ dealNumber, piles, rules }: Link): string {
  const numberMatters = dealNumber !== null && !(piles && dealNumber === 1);
  const parts = [
    ...(numberMatters ? [`deal=${dealNumber}`] : []),
    ...(piles ? SEATS.map((seat) => `${PILE_KEYS[seat]}=${writePile(piles[seat], ',')}`) : []),
    ...writeRules(rules),
  ];
  return `#${parts.join('&')}`;
}
