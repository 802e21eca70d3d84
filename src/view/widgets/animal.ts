import { html } from 'lit-html';
import pictures from 'virtual:emoji/fox,owl,cat-face,dog-face,lion,tiger-face,panda,frog,monkey-face,rabbit-face,unicorn,penguin,robot';
import type { Participant, Player } from '../../messages/players.ts';
import { icon } from './icons.ts';
import type { Content } from './words.ts';

/** A player's animal, or the computer's face, for the eye alone. Empty for somebody who has none. */
export function animalOf({ computer, animal, level }: Omit<Participant, 'name'>): Content {
  const name = computer ? (level?.id ?? 'robot') : animal;
  return name
    ? html`<img
        class="animal"
        alt=""
        draggable="false"
        data-animal=${name}
        src=${level?.face ?? pictures[name]}
      />`
    : '';
}

/** A player's name, after their animal or a blank in its place. */
export function playerLabel({ name, animal }: Player): Content {
  return html`<span class="player-label"
    >${animalOf({ computer: false, animal }) || html`<span class="animal">${icon('person')}</span>`}<bdi
      >${name}</bdi
    ></span
  >`;
}
