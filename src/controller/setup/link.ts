import { readRules, writeRules } from '../../formats/house-rules.ts';
import { attempt, InputError, type Parsed } from '../../formats/input-error.ts';
import { readDealNumber } from '../../formats/numbers.ts';
import { readPiles, writePile } from '../../formats/piles.ts';
import { bySeatKey, SEAT_KEYS } from '../../formats/seat-keys.ts';
import { t } from '../../messages/messages.ts';
import type { Level } from '../../messages/players.ts';
import { changesInWords } from '../../messages/rule-words.ts';
import type { Setup } from '../../rules/dealing.ts';
import {
  cardsUp,
  RULE_NAMES,
  STANDARD,
  type HouseRules,
  type Rules,
} from '../../rules/house-rules.ts';
import { bySeat } from '../../rules/seats.ts';
import type { Match } from '../play/match.ts';
import type { Variant } from '../variant.ts';

/** A game that is yet to be dealt, as a link has it. With no deal number, the deal is random. */
export interface NextGame extends Omit<Setup, 'dealNumber'> {
  readonly dealNumber: number | null;
  readonly variant: Variant;
  /** The computer that is to be player 2. */
  readonly rival?: Level | undefined;
}

/** Reads a whole link or just its `#…` part, with `?` as good as `#`. Null if nothing in it is ours. */
export function parseLink(link: string, variants: readonly Variant[]): Parsed<NextGame> | null {
  const keys = [
    'deal',
    'rival',
    ...SEAT_KEYS,
    ...RULE_NAMES,
    ...variants.flatMap(({ link }) => link?.keys ?? []),
  ];
  const values = valuesIn(link, keys);
  if (!keys.some((key) => values.has(key))) return null;

  return attempt(() => {
    const deal = values.get('deal');
    const piles = SEAT_KEYS.findLastIndex((key) => values.has(key)) + 1;
    const implied = piles > 2 ? String(piles) : undefined;
    const houseRules = readRules(
      (name) => values.get(name) ?? (name === 'players' ? implied : undefined),
    );
    const rules = variants.reduce<Rules>(
      (sofar, { link }) => link?.read?.(values, sofar) ?? sofar,
      houseRules,
    );
    const variant = variantFor(rules, variants);
    return {
      dealNumber: deal === null ? null : readDealNumber(deal, 'deal'),
      piles: piles === 0 ? null : readLinkPiles(values, piles, rules),
      rules,
      variant,
      ...(values.has('rival') && { rival: readRival(values.get('rival') ?? '', variant) }),
    };
  });
}

function readRival(text: string, { levels }: Variant): Level {
  if (!levels) throw new InputError({ code: 'rival-alone' });
  const level = levels.find(({ id }) => id === text.trim().toLowerCase());
  if (level) return level;
  throw new InputError({
    code: 'not-a-choice',
    key: 'rival',
    text,
    choices: levels.map(({ id }) => id),
  });
}

/** The last variant whose link fits the rules, or else the first, which is the standard game. */
export function variantFor(rules: Rules, variants: readonly Variant[]): Variant {
  return variants.findLast(({ link }) => link?.fits(rules)) ?? (variants[0] as Variant);
}

/** What follows `#` comes first, since a `?` before it may be the host's own. */
function valuesIn(link: string, keys: readonly string[]): URLSearchParams {
  const [, address = '', fragment = ''] = /^([^#]*)#?(.*)$/s.exec(link.trim()) ?? [];
  const afterHash = new URLSearchParams(fragment.trim());
  if (keys.some((key) => afterHash.has(key))) return afterHash;
  return new URLSearchParams(address.slice(address.indexOf('?') + 1));
}

function readLinkPiles(
  values: URLSearchParams,
  given: number,
  rules: HouseRules,
): NextGame['piles'] {
  if (given > rules.players)
    throw new InputError({ code: 'pile-extra', key: `p${given}`, players: rules.players });
  const texts = SEAT_KEYS.slice(0, rules.players).map((where) => {
    const text = values.get(where);
    if (text === null) throw new InputError({ code: 'pile-missing', key: where });
    return [{ text, where }] as const;
  });
  return readPiles(texts, rules);
}

/** The `#…` part of a link. */
export function writeLink({ dealNumber, piles, rules, variant, rival }: NextGame): string {
  const numberMatters = dealNumber !== null && !(piles && dealNumber === 1);
  const parts = [
    ...(numberMatters ? [`deal=${dealNumber}`] : []),
    ...Object.entries(bySeatKey(piles ?? [])).map(
      ([key, pile]) => `${key}=${writePile(pile, ',')}`,
    ),
    // Piles say how many play.
    ...writeVariantRules(variant, piles ? { ...rules, players: 2 } : rules),
    ...(rival ? [`rival=${rival.id}`] : []),
  ];
  // An empty link would leave the receiver's own choices in force.
  return `#${parts.join('&') || 'players=2'}`;
}

export function writeVariantRules({ link }: Variant, rules: Rules): string[] {
  return link?.write?.(rules) ?? writeRules(rules);
}

/** The link that plays a match again. A game that was played on may seat somebody who is out, and a link has no seat for them. */
export function linkTo(match: Match): NextGame {
  const { variant, game } = match;
  const link = {
    ...game.setup,
    variant,
    rival: match.players[1].level,
    ...variant.link?.share?.(match),
  };
  const piles = link.piles?.filter((pile) => pile.length >= cardsUp(game.rules));
  if (!piles) return link;
  const players = piles.length as HouseRules['players'];
  return { ...link, piles: bySeat(...piles), rules: { ...game.rules, players } };
}

/** Which deal this is and all that is special about it: "Deal 7 · Aces: low". */
export function dealInWords(
  { dealNumber, piles, rules, variant }: NextGame,
  playedOn = false,
): string {
  const words = t().deal;
  const numbered =
    dealNumber && (playedOn ? words.playedOn(dealNumber) : words.numbered(dealNumber));
  const { names = [], implied } = variant.link?.describe?.(rules) ?? {};
  const changes = changesInWords(rules, { ...STANDARD, ...implied, players: rules.players });
  return [piles && !playedOn ? words.setUp : numbered, ...names, ...changes]
    .filter(Boolean)
    .join(' · ');
}
