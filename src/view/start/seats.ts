import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import type { SeatChoice } from '../../controller/settings.ts';
import { t } from '../../messages/messages.ts';
import type { Participant, Player } from '../../messages/players.ts';
import { mapSeats, type BySeat, type Seat } from '../../rules/seats.ts';
import { animalOf } from '../widgets/animal.ts';
import { textOf, toggle } from '../widgets/fields.ts';
import { shortened } from '../widgets/fit.ts';
import { crossButton, icon } from '../widgets/icons.ts';
import type { Content } from '../widgets/words.ts';
import { smallBack } from './animals.ts';
import './seats.css';

export interface SeatRows {
  readonly players: BySeat<Participant>;
  readonly change: (seat: Seat, changes: Partial<SeatChoice>) => void;
  /** The players who are not seated. */
  readonly regulars: readonly Player[];
  readonly seatRegular: (regular: Player) => void;
  readonly pickAnimal: (seat: Seat) => void;
  readonly levelField?: ((seat: Seat) => Content) | undefined;
  readonly add: () => void;
  readonly remove: (seat: Seat) => void;
}

/** A row for each player. The names come first in the page, so that Tab goes from one to the next. */
export function seats({
  players,
  regulars,
  change,
  seatRegular,
  pickAnimal,
  levelField,
  add,
  remove,
}: SeatRows): TemplateResult {
  const words = t().start;
  const row = (seat: Seat): string => `grid-row: ${seat + 1}`;
  const nameField = ({ name, computer }: Participant, seat: Seat): TemplateResult =>
    html`<input
      class="player-name"
      dir="auto"
      autocomplete="off"
      aria-label=${words.name(seat)}
      placeholder=${t().player(seat)}
      ?data-default-focus=${seat === 0 && !name && !computer}
      ?readonly=${computer}
      .style=${row(seat)}
      .value=${live(computer ? t().computer : (name ?? ''))}
      @input=${(event: Event) => change(seat, { name: textOf(event) || null })}
      @keydown=${goOnToNextName}
    />`;
  const level = (seat: Seat): TemplateResult =>
    html`<div class="level" .style=${row(seat)}>${levelField?.(seat)}</div>`;
  const back = (player: Participant, seat: Seat): TemplateResult =>
    player.computer
      ? html`<span class="pick-animal" .style=${row(seat)}>${smallBack(seat, player)}</span>`
      : html`<button
          type="button"
          class="pick-animal"
          aria-label=${words.animalOf(seat)}
          aria-description=${player.animal ? words.animals[player.animal] : nothing}
          aria-haspopup="dialog"
          .style=${row(seat)}
          @click=${() => pickAnimal(seat)}
        >
          ${smallBack(seat, player)}
        </button>`;
  const whoPlays = (computer: boolean): TemplateResult =>
    html`${icon(computer ? 'robot' : 'person')}<small
        >${computer ? t().computer : words.person}</small
      >`;
  const choices = ({ computer }: Participant, seat: Seat): TemplateResult =>
    html`<div class="seat-choices" .style=${row(seat)}>
      ${toggle(whoPlays(computer), {
        label: words.isComputer(seat),
        checked: computer,
        change: (computer) => change(seat, { computer }),
      })}
      ${
        players.length > 2
          ? keyed(
              players.length,
              crossButton(words.removePlayer(seat), () => remove(seat)),
            )
          : nothing
      }
    </div>`;
  const addAndFocus = ({ target }: Event): void => {
    const rows = (target as Element).closest('.seats');
    add();
    rows?.querySelectorAll<HTMLElement>('.player-name, select')[players.length]?.focus();
  };
  const addButton = html`<button type="button" class="plain add" @click=${addAndFocus}>
    ${icon('plus')} ${words.addPlayer}
  </button>`;
  // Keyed, so that a second tap does not seat whoever has moved under it.
  const regular = (each: Player): unknown =>
    keyed(
      each.name,
      html`<button type="button" @click=${() => seatRegular(each)}>
        ${animalOf({ ...each, computer: false })}<bdi>${shortened(each.name, 8)}</bdi>
      </button>`,
    );

  return html`<div class="seats">
    ${mapSeats(players, (player, seat) => (player.level ? level(seat) : nameField(player, seat)))}
    ${mapSeats(players, (player, seat) => [back(player, seat), choices(player, seat)])}
    <div class="joining">
      ${players.length < 4 ? keyed(players.length, addButton) : nothing}
      ${regulars.length > 0 ? html`<div class="regulars" role="group" aria-label=${words.regulars}>${regulars.map(regular)}</div>` : nothing}
    </div>
  </div>`;
}

/** Only Enter in the last name deals. */
function goOnToNextName(event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement;
  const fields = [...(field.form?.querySelectorAll<HTMLInputElement>('.player-name') ?? [])];
  const next = fields.slice(fields.indexOf(field) + 1).find(({ readOnly }) => !readOnly);
  if (event.key !== 'Enter' || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
}
