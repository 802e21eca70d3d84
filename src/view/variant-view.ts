// How a variant changes the screens. Every member is optional, and without it they are standard.
import type { Match } from '../controller/play/match.ts';
import type { Frame } from '../controller/playback/frames.ts';
import type { Variant } from '../controller/variant.ts';
import type { HelpChanges } from '../messages/rule-words.ts';
import type { Rules } from '../rules/house-rules.ts';
import type { Seat } from '../rules/seats.ts';
import type { Feature, Sheet } from './shell/feature.ts';
import type { EndChanges } from './table/end.ts';
import type { LayoutOptions } from './table/layout.ts';
import type { Overlay } from './table/live-table.ts';
import type { Content } from './widgets/words.ts';

export interface VariantView extends Feature {
  /** The line under the title. */
  readonly tagline?: (rules: Rules) => string;
  /** A sheet of choices, which opens from the line under the tiles. */
  readonly options?: Sheet;
  /** Whether the game keeps something for each player, so that the form needs distinct names. */
  readonly keepsAnswers?: (rules: Rules) => boolean;
  /** Shown on the start form in place of the name of a computer that has a level. */
  readonly levelField?: (seat: Seat) => Content;
  /** Sentences of How to play that replace the standard ones. An empty one is left out. */
  readonly help?: (rules: Rules) => HelpChanges;
  /** The label beside the turn number. */
  readonly tag?: (match: Match) => string;
  readonly layout?: (rules: Rules) => LayoutOptions;
  readonly overlay?: (frame: Frame) => Overlay;
  /** The buttons under the table that are of no use just now. */
  readonly hiddenButtons?: (match: Match) => readonly ('flip' | 'autoplay')[];
  readonly end?: (match: Match) => EndChanges;
  /** Called for the keys 1 to 9. */
  readonly pressDigit?: (digit: number) => void;
}

export type ViewOf = (variant: Variant) => VariantView;
