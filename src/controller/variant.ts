// A variant is a way to play. With only a name, a tile and rules it is the standard game under those
// rules, as Classic and Quick are. src/variants/index.ts lists them all.
import type { Level, Player } from '../messages/players.ts';
import type { Pile } from '../rules/card.ts';
import type { HouseRules, Rules } from '../rules/house-rules.ts';
import type { Match, Move } from './play/match.ts';
import type { Settings } from './settings.ts';

export interface Variant {
  /** As it is stored. */
  readonly name: string;
  readonly tile: Tile;
  /** Laid over the family's house rules. It may add rules of its own, which the core only carries. */
  rules(settings: Settings): Partial<Rules>;
  /** The nearest rules for playing cards from deal text, if the variant has other cards. */
  rulesForPiles?(rules: Rules): Rules;
  /** The computers that can play it. */
  readonly levels?: readonly Level[];
  /** The level for a computer that has not been given one. */
  suggestLevel?(against: Player | undefined): Level;
  readonly link?: LinkFormat;
  /** Adds its own cards or state to a new match. `earlier` is the endless game that it plays on from. */
  start?(match: Match, earlier?: Match): Match;
  /** Makes every move. It hands those that it does not change to `standardMove`. */
  move?(match: Match, move: Move): Match;
  /** Whether play has to wait for one of the variant's own moves. No card flips meanwhile. */
  isWaiting?(match: Match): boolean;
  /** Whether the rest of the game can be played without the players. By default it can. */
  canSkip?(match: Match): boolean;
}

/** The variant's button on the start form. */
export interface Tile {
  title(): string;
  /** One sentence, shown under the tiles. */
  about?(rules: Rules): string;
  readonly cards: Pile;
  /** An SVG path on a square of 24, drawn over the cards. */
  readonly sign?: string;
  /** How long the median game takes. */
  minutes(players: HouseRules['players'], settings: Settings): number;
}

/** How a variant goes into a link. A link never names it, so it is known by its rules. */
export interface LinkFormat {
  fits(rules: Rules): boolean;
  /** The variant's own keys, beside the deal, the piles and the house rules. */
  readonly keys?: readonly string[];
  /** Adds what those keys say to the rules. Throws an `InputError` for a bad value. */
  read?(values: URLSearchParams, rules: Rules): Rules;
  /** All the rules, as in ["choose=3", "jokers=2"]. */
  write?(rules: Rules): string[];
  /** The names that a player knows this game by, and the house rules that those imply. */
  describe?(rules: Rules): { names: string[]; implied: Partial<Rules> };
  /** Whether the link's keys fix the variant's rules, so that House rules cannot change them. */
  fixesRules?(rules: Rules): boolean;
  /** A lesson's link stays in force from game to game. Returns its heading, or null for any other link. */
  lessonTitle?(rules: Rules): string | null;
  /** The settings that come nearest to the link, for a teacher to go on from. */
  settings?(rules: Rules, settings: Settings): Settings;
  /** Corrects the link to a match, where its deal number or piles would not give the same game. */
  share?(match: Match): { dealNumber?: number | null; piles?: null };
}
