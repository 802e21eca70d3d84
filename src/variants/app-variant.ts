import type { Navigation } from '../controller/navigation.ts';
import type { Session } from '../controller/session.ts';
import type { NextGame } from '../controller/setup/link.ts';
import type { Player } from '../messages/players.ts';
import type { Device } from '../platform/device.ts';
import type { StoredVariant } from '../storage/saved-game.ts';
import type { Store } from '../storage/store.ts';
import type { Sheet } from '../view/shell/feature.ts';
import type { VariantView } from '../view/variant-view.ts';

/** A whole variant: how it is played, how it is stored, and how it looks. */
export interface AppVariant extends StoredVariant {
  /** Called once, even if two variants share it. */
  readonly view?: (parts: VariantParts) => VariantView;
}

/** What the app offers a variant's view. */
export interface VariantParts extends Session {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly device: Device;
  readonly openPlayer: (player: Player) => void;
  /** Imports export files, and says what they added. */
  readonly addFiles: (files: File[]) => void;
  readonly copyLink: (game: NextGame) => void;
  /** Copies the link of the game that the start form holds. */
  readonly copyNextLink: () => void;
}
