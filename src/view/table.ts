import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Match, Request } from '../controller/match.ts';
import { sceneOf, type Scene } from '../controller/scene.ts';
import type { Seat } from '../rules/seats.ts';
import { warName } from '../text/narration.ts';
import { endDetails, endHeading } from './end.ts';
import { side } from './side.ts';
import { statusOf } from './status.ts';
import { words } from './words.ts';

export interface TableProps {
  readonly press: (seat: Seat) => void;
  readonly deal: (request: Request) => void;
}

export function table(match: Match, { press, deal }: TableProps): TemplateResult {
  const scene = sceneOf(match);
  const { ending } = scene;
  const atWar = scene.wars > 0 && !scene.decided;

  return html`<div class="table ${ending ? 'over' : ''} ${atWar ? 'at-war' : ''}">
    ${side(match, scene, 0, () => press(0))} ${side(match, scene, 1, () => press(1))}
    <div class="band">
      ${ending ? endHeading(match, ending) : nothing} ${atWar ? banner(scene) : nothing}
      <p role="status">${words(statusOf(match, scene), match.names)}</p>
      ${ending ? endDetails(match, deal) : nothing}
    </div>
  </div>`;
}

function banner({ wars, laid }: Scene): unknown {
  // Keyed, so that a second war makes its own entrance.
  return keyed(
    wars,
    html`<p class="banner">
      <strong>${warName(wars)}!</strong> ${laid[0].length + laid[1].length} cards at stake
    </p>`,
  );
}
