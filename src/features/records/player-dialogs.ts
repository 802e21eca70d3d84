// The changes that can be made from a player's page.
import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import { cleanName } from '../../formats/names.ts';
import { dayInWords } from '../../messages/dates.ts';
import { alphabetically, type Animal } from '../../messages/players.ts';
import { activityOf, type PlayedGame } from '../../storage/activity.ts';
import type { SavedPlayer } from '../../storage/current.ts';
import type { Person } from '../../storage/directory.ts';
import type { Store } from '../../storage/store.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { confirm } from '../../view/shell/sheets.ts';
import { animalPicker } from '../../view/start/animals.ts';
import { textField, tick } from '../../view/widgets/fields.ts';
import { playerCard } from '../../view/widgets/player-card.ts';
import { problem, type Content } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';

export interface EditParts {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
}

function finish({ navigation, store }: EditParts, change: () => void): void {
  navigation.dialog.value = null;
  void store.edit(change);
}

export function animalDialog(person: Person, parts: EditParts): Sheet {
  const choose = (animal?: Animal): void =>
    finish(parts, () => parts.store.players.change(person, { animal }));
  return {
    title: () => t().start.pickAnimal,
    view: () => animalPicker({ seat: 1, chosen: person.animal, taken: [], choose }),
  };
}

/** A form with one name in it. `self` may keep their own name, but nobody may take another player's. */
function nameForm(
  { store }: EditParts,
  self: Person | null,
  submitLabel: string,
  submit: (name: string) => void,
): () => Content {
  const [typed, error] = [signal(self?.name ?? ''), signal('')];
  function check(event: Event): void {
    event.preventDefault();
    const name = cleanName(typed.value);
    const owner = store.players.directory.value.named(name);
    if (!name) error.value = t().playerPage.needsName;
    else if (owner && owner.id !== self?.id) error.value = t().playerPage.nameTaken(owner.name);
    else submit(name);
  }
  function type(text: string): void {
    typed.value = text;
    error.value = '';
  }
  return () =>
    html`<form class="stack" @submit=${check}>
      ${textField(t().playerPage.name, { text: typed.value, problem: error.value }, type)}
      <button class="primary">${submitLabel}</button>
    </form>`;
}

export function renameDialog(person: Person, parts: EditParts): Sheet {
  const rename = (name: string): void => finish(parts, () => parts.store.rename(person, name));
  return {
    title: () => t().playerPage.rename,
    view: nameForm(parts, person, t().playerPage.save, rename),
  };
}

export function mergeDialog(person: Person, parts: EditParts): Sheet {
  const { players } = parts.store;
  function view(): Content {
    const words = t().playerPage;
    const activity = activityOf(parts.store);
    const others = players.directory.value.people.filter(({ id }) => id !== person.id);
    const option = (other: Person): Content =>
      html`<li>
        <button @click=${() => finish(parts, () => players.merge(person, other))}>
          ${playerCard(other, activity.get(other))}
        </button>
      </li>`;
    if (others.length === 0) return html`<p>${words.nobodyElse}</p>`;
    return html`<p>${words.mergeHow(person.name)}</p>
      <ul class="choices">
        ${others.sort(alphabetically).map(option)}
      </ul>`;
  }
  return { title: () => t().playerPage.merge, view };
}

/** Undoes a merge, or moves chosen games to a new player. */
export function splitDialog(person: Person, parts: EditParts): Sheet {
  const { players } = parts.store;
  const games = activityOf(parts.store).get(person) ?? [];
  const chosen = signal<readonly PlayedGame[]>([]);
  const isNoneChosen = signal(false);
  const moveForm = nameForm(parts, null, t().playerPage.move, (name) => {
    isNoneChosen.value = chosen.value.length === 0;
    if (!isNoneChosen.value) finish(parts, () => players.transfer(chosen.value, name));
  });

  function merged(record: SavedPlayer): Content {
    const own = games.filter(({ id }) => id === record.id);
    return html`<li>
      <button @click=${() => finish(parts, () => players.separate(person, record))}>
        ${playerCard(record, own)}
      </button>
    </li>`;
  }
  const game = (each: PlayedGame): Content =>
    tick({
      label: dayInWords(each.time, true) || t().games(1),
      note: each.partners.length > 0 ? t().playerCard.partners(each.partners) : '',
      checked: chosen.value.includes(each),
      change: (isOn) =>
        (chosen.value = isOn
          ? [...chosen.value, each]
          : chosen.value.filter((other) => other !== each)),
    });

  function view(): Content {
    const words = t().playerPage;
    return [
      person.records.length > 1
        ? html`<p>${words.separateHow}</p>
            <ul class="choices">
              ${person.records.map(merged)}
            </ul>`
        : '',
      games.length > 0
        ? html`<p>${words.moveHow(person.name)}</p>
            <div class="games-to-move" role="group" aria-label=${t().records.games}>
              ${games.map(game)}
            </div>
            ${problem(isNoneChosen.value ? words.needsGames : '')} ${moveForm()}`
        : html`<p>${words.noGames}</p>`,
    ];
  }
  return { title: () => t().playerPage.split, view };
}

export function confirmForget(person: Person, parts: EditParts): void {
  const words = t().playerPage;
  confirm(parts.navigation, {
    title: words.forgetPlayer(person.name),
    text: words.forgetWhy,
    yes: words.forget,
    run: () => void parts.store.edit(() => parts.store.forget(person)),
  });
}
