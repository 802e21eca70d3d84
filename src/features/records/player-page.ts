import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { html } from 'lit-html';
import { resultOfKey } from '../../formats/seat-keys.ts';
import type { Player } from '../../messages/players.ts';
import type { Person } from '../../storage/directory.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { animalOf } from '../../view/widgets/animal.ts';
import { button } from '../../view/widgets/fields.ts';
import { icon } from '../../view/widgets/icons.ts';
import { figures, type Content } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';
import {
  animalDialog,
  confirmForget,
  mergeDialog,
  renameDialog,
  splitDialog,
  type EditParts,
} from './player-dialogs.ts';
import './player-page.css';
import { identityOf, isSomebody, type Records } from './standings.ts';

export interface PlayerPageParts extends EditParts {
  /** The games of luck, and those of skill. */
  readonly records: readonly ReadonlySignal<Records>[];
  readonly playerSections: (player: Player) => Content;
}

/** Returns a function that opens a player's page: their animal, wins and bests, and the buttons that change them. */
export function playerPages(parts: PlayerPageParts): (player: Player) => void {
  const { navigation, store, records, playerSections } = parts;

  function totals(person: Person): Content {
    const words = t().records;
    const seats = store.results.all.value.flatMap(({ players, result }) => {
      const seat = players.findIndex(({ name }) => name === person.name);
      return seat >= 0 && isSomebody(players, seat) ? { hasWon: resultOfKey(result) === seat } : [];
    });
    const best = (kind: 'run' | 'war'): number =>
      Math.max(
        ...records.map(
          ({ value }) =>
            value.byPlayer.get(identityOf({ ...person, computer: false }))?.best[kind] ?? 0,
        ),
      );
    const counts = [
      [words.games, seats.length],
      [words.wins, seats.filter(({ hasWon }) => hasWon).length],
      [words.bestRun, best('run')],
      [words.biggestWar, best('war')],
    ] as const;
    return figures(counts.map(([label, count]) => [label, t().number(count)]));
  }

  function view(person: Person): Content {
    const words = t().playerPage;
    const open = (dialog: (person: Person, parts: EditParts) => Sheet) => (): void =>
      void (navigation.dialog.value = dialog(person, parts));
    const { animal } = person;
    return html`<div class="player-summary paper">
        <button
          class="portrait"
          aria-label=${t().start.pickAnimal}
          aria-haspopup="dialog"
          @click=${open(animalDialog)}
        >
          ${animalOf({ computer: false, animal }) || icon('person')}${icon('pencil')}
        </button>
        ${totals(person)}
        <div class="buttons">
          ${button(words.rename, open(renameDialog))} ${button(words.merge, open(mergeDialog))}
          ${button(words.split, open(splitDialog))}
          ${button(words.forget, () => confirmForget(person, parts))}
        </div>
      </div>
      ${playerSections(person)}`;
  }

  return ({ id }) => {
    const person = computed(() => store.players.directory.value.withId(id));
    const sheet: Sheet = {
      kind: 'player-page',
      title: () => person.value?.name ?? '',
      view: () => (person.value ? view(person.value) : ''),
    };
    navigation.openCover(sheet);
    // The player may be forgotten, here or in another tab.
    const stop = effect(() => {
      if (person.value) return;
      if (navigation.cover.peek() === sheet) navigation.closeCover();
      queueMicrotask(stop);
    });
  };
}
