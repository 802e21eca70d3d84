// Stars and the ladder, drawn so that a child who cannot read sees where they stand.
import { html } from 'lit-html';
import type { Level } from '../../messages/players.ts';
import { animalOf } from '../../view/widgets/animal.ts';
import { times } from '../../view/widgets/times.ts';
import type { Content } from '../../view/widgets/words.ts';
import './ladder.css';
import { t } from './messages/index.ts';
import { MOST_STARS } from './stars.ts';

/** A star that is not earned is an outline. */
export function starRow(earned: number): Content {
  const star = (place: number): Content =>
    html`<svg
      class=${place < earned ? 'earned' : ''}
      viewBox="0 0 24 24"
      .style=${`--place: ${place}`}
    >
      <path d="m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z" />
    </svg>`;
  return html`<span class="stars" role="img" aria-label=${t().stars.count(earned)}
    >${times(MOST_STARS, star)}</span
  >`;
}

/** Every rival, with the stars won from it. The `current` one has a ring. */
export function ladderView(ladder: ReadonlyMap<Level, number>, current: Level): Content {
  const rung = ([level, stars]: [Level, number]): Content =>
    html`<li class=${stars > 0 ? 'beaten' : ''} aria-current=${level === current}>
      ${animalOf({ computer: true, level })}<b>${level.name()}</b>${starRow(stars)}
      <span class="note">${level.habit()}</span>
    </li>`;
  return html`<ol class="ladder" aria-label=${t().stars.ladder}>
    ${[...ladder].map(rung)}
  </ol>`;
}
