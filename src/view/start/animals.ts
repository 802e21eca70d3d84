import { html, type TemplateResult } from 'lit-html';
import { t } from '../../messages/messages.ts';
import { ANIMALS, type Animal, type Participant } from '../../messages/players.ts';
import type { Seat } from '../../rules/seats.ts';
import { animalOf } from '../widgets/animal.ts';
import './animals.css';

/** A small card back in a seat's colour, with its player's animal on it. */
export function smallBack(
  seat: Seat,
  player: Pick<Participant, 'computer' | 'animal'>,
): TemplateResult {
  return html`<span class="small-back seat-${seat}"
    ><span class="back"></span>${animalOf(player)}</span
  >`;
}

export interface AnimalChoice {
  /** For its colour. */
  readonly seat: Seat;
  readonly chosen: Animal | undefined;
  /** The other seats' animals, which cannot be picked. */
  readonly taken: readonly Animal[];
  readonly choose: (animal?: Animal) => void;
}

/** Pictures to press, with nothing that has to be read. */
export function animalPicker({ seat, chosen, taken, choose }: AnimalChoice): TemplateResult {
  const isTaken = (animal?: Animal): boolean =>
    !!animal && animal !== chosen && taken.includes(animal);
  const { animals, noAnimal } = t().start;
  const option = (animal?: Animal): TemplateResult =>
    html`<button
      aria-label=${animal ? animals[animal] : noAnimal}
      aria-pressed=${animal === chosen}
      aria-disabled=${isTaken(animal)}
      @click=${() => isTaken(animal) || choose(animal)}
    >
      ${animal ? animalOf({ computer: false, animal }) : smallBack(seat, { computer: false })}
    </button>`;
  return html`<div class="animal-picker seat-${seat}">${ANIMALS.map(option)} ${option()}</div>`;
}
