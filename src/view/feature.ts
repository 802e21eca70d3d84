// How a feature joins the page. The page knows features only by these shapes.
import type { TemplateResult } from 'lit-html';
import type { Match } from '../controller/match.ts';

export type Content = TemplateResult | string | readonly Content[];

/** A button. Whatever does not fit its place on a phone goes under Menu. */
export interface Action {
  readonly label: string;
  readonly place: 'footer' | 'wide-footer' | 'wide-header' | 'menu';
  readonly run: () => void;
  readonly disabled?: boolean;
  /** For a button that is on or off. */
  readonly pressed?: boolean;
  /** The gold button, where the focus comes home to. */
  readonly primary?: boolean;
}

/** Something shown in a dialog, in the panel beside the table, or as a whole screen. */
export interface Sheet {
  readonly title: string;
  readonly view: () => Content;
  /** Buttons beside the title. */
  readonly tools?: () => Content;
}

export interface Feature {
  /** `match` is null away from the table. */
  readonly actions?: (match: Match | null) => readonly Action[];
  /** Fields for the Menu. */
  readonly settings?: () => Content;
  /** Takes the place of the lead bar and the line above it. */
  readonly score?: (match: Match) => Content;
  /** Something laid over the felt. */
  readonly overlay?: (match: Match) => Content;
}
