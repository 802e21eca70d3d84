import { batch } from '@preact/signals-core';
import type { Controller } from '../controller.ts';
import type { Navigation } from '../navigation.ts';
import { isUnderWay, type Match } from '../play/match.ts';
import { newMatch, playOn, rematch, type RandomSeed } from '../play/new-match.ts';
import type { Draft } from './draft.ts';
import { parseLink } from './link.ts';

export interface CommandParts {
  readonly controller: Controller;
  readonly draft: Draft;
  readonly navigation: Navigation<unknown>;
  readonly randomSeed: RandomSeed;
  /** Takes the link out of the address bar, so that a reload goes on with the game. */
  readonly forgetLink: () => void;
  /** Asks whether an unfinished game may be lost, and if so, runs something. */
  readonly confirmLeaving: (yes: string | null, run: () => void) => void;
}

/** What the players can ask for, beyond a move. */
export class Commands {
  constructor(private readonly parts: CommandParts) {
    // Another tab's first game takes the place of a start form that holds nothing.
    parts.controller.listen((_, { type }, before) => {
      if (type === 'follow' && !before && parts.draft.isSaved)
        parts.navigation.screen.value = 'table';
    });
  }

  /** The first screen: a link's deal, or else the saved game, or else the start form. */
  open(hash: string): void {
    if (this.followLink(hash)) return;
    this.parts.draft.open();
    if (this.parts.controller.match) this.parts.navigation.screen.value = 'table';
  }

  /** Follows a new address. One with no link returns to the table. */
  arrive(hash: string): void {
    if (!this.followLink(hash)) this.backToTable();
  }

  /** Opens the start form for an address's `#…` part. Returns whether it held anything of ours. */
  followLink(hash: string): boolean {
    const { navigation, draft } = this.parts;
    if (!parseLink(hash, draft.variants)) return false;
    batch(() => {
      navigation.dialog.value = navigation.cover.value = navigation.leftBehind.value = null;
      navigation.screen.value = 'start';
      draft.open(hash);
    });
    return true;
  }

  /** How many times `back` has something to undo. */
  get depth(): number {
    const { navigation, controller } = this.parts;
    const isOverGame = navigation.screen.value === 'start' && controller.match !== null;
    // Back goes to a cover that was left behind, and then closes it.
    return navigation.depth + (navigation.leftBehind.value ? 2 : Number(isOverGame));
  }

  /** The browser's Back: closes a sheet, or returns to the game in hand and any cover left behind. */
  back(): void {
    const { navigation } = this.parts;
    if (navigation.closeSheet()) return;
    batch(() => {
      this.backToTable();
      navigation.cover.value = navigation.leftBehind.value;
      navigation.leftBehind.value = null;
    });
  }

  /** Shows the game in hand, if there is one, and drops any link that was not dealt. */
  backToTable(): void {
    const { navigation, draft, controller, forgetLink } = this.parts;
    forgetLink();
    batch(() => {
      draft.passOver();
      if (controller.match) navigation.screen.value = 'table';
    });
  }

  /** Clears the form of any link, deal text or example. */
  dropDeal(): void {
    this.parts.forgetLink();
    batch(() => this.parts.draft.drop());
  }

  /** Starts the game that the form asks for. */
  deal(then?: (match: Match) => void): void {
    const { draft, randomSeed } = this.parts;
    this.replaceGame(null, () => {
      const match = newMatch(draft.nextGame.value, draft.seating.players.value, randomSeed);
      draft.dealt();
      this.#start(match);
      then?.(match);
    });
  }

  newGame(): void {
    this.parts.navigation.leftBehind.value = null;
    this.parts.navigation.screen.value = 'start';
  }

  rematch(match: Match): void {
    this.#start(rematch(match, this.parts.randomSeed));
  }

  playOn(match: Match): void {
    this.#start(playOn(match, this.parts.randomSeed));
  }

  /** Asks first if the game in hand is unfinished. `yes` labels the button, if it is not a new game. */
  replaceGame(yes: string | null, run: () => void): void {
    const replace = (): void => batch(run);
    if (isUnderWay(this.parts.controller.match)) this.parts.confirmLeaving(yes, replace);
    else replace();
  }

  #start(match: Match): void {
    batch(() => {
      this.parts.controller.send({ type: 'deal', match });
      this.backToTable();
    });
  }
}
