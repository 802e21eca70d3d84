import { html } from 'lit-html';
import pictures from 'virtual:animals';
import type { Participant } from '../../messages/players.ts';
import type { Content } from './words.ts';

/** A player's animal, or the computer's robot, for the eye alone. Empty for somebody who has none. */
export function animalOf({ computer, animal }: Pick<Participant, 'computer' | 'animal'>): Content {
  const name = computer ? 'robot' : animal;
  return name
    ? html`<img
        class="animal"
        alt=""
        draggable="false"
        data-animal=${name}
        src=${pictures[name]}
      />`
    : '';
}
