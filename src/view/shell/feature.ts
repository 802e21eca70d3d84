// How a feature joins the page. Anything more that it offers, app.ts passes on by name.
import type { Tap } from '../../controller/playback/tap-filter.ts';
import type { Player } from '../../messages/players.ts';
import type { Icon } from '../widgets/icons.ts';
import type { Content } from '../widgets/words.ts';

/** A button. */
export interface Action {
  readonly label: string;
  readonly run: (tap?: Tap) => void;
  /** Where it is on the screen. The wide places are there only where there is room. */
  readonly place?: 'footer' | 'wide-footer' | 'wide-header';
  /** How it looks in the Menu, which has whatever is not on the screen. */
  readonly inMenu?:
    | {
        readonly group: 'game' | 'more' | 'teach';
        readonly icon: Icon;
        readonly note?: string;
      }
    | undefined;
  readonly disabled?: boolean;
  /** Set on a toggle button. */
  readonly pressed?: boolean;
  /** The gold button, which has the focus by default. */
  readonly primary?: boolean;
  /** Draws the eye to a button that has just become of use. */
  readonly outlined?: boolean;
  /** Hides the button but keeps its space, so that no other slides under a finger. */
  readonly isPlaceholder?: boolean;
  /** Set on a button that leaves the end screen, so that early taps on it are ignored. */
  readonly leavesEnd?: boolean;
}

/** Something shown in a dialog, in the panel beside the table, or as a whole screen. */
export interface Sheet {
  readonly title: () => string;
  readonly view: () => Content;
  /** Buttons beside the title. */
  readonly tools?: () => Content;
  /** A class, for a sheet that needs a frame of another size. */
  readonly kind?: string;
}

export interface Feature {
  readonly actions?: () => readonly Action[];
  /** A section of a player's page. */
  readonly playerSection?: (player: Player) => Content;
  /** Fields for the Menu's Settings. */
  readonly settings?: () => Content;
}
