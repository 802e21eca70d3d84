import { html, nothing, type TemplateResult } from 'lit-html';
import type { Match } from '../../controller/play/match.ts';
import type { Commands } from '../../controller/setup/commands.ts';
import { t } from '../../messages/messages.ts';
import { describeEnding, headline } from '../../messages/narration.ts';
import { plainText, type Phrase } from '../../messages/phrase.ts';
import { namesOf } from '../../messages/players.ts';
import { pileSizes } from '../../rules/dealing.ts';
import { winnerOf, type Ending } from '../../rules/ending.ts';
import { strongestFirst } from '../../rules/scoring.ts';
import { leaders, mapSeats, seatsFor, type Seat } from '../../rules/seats.ts';
import { animalOf } from '../widgets/animal.ts';
import { cardFace } from '../widgets/card.ts';
import { fontToFit, shortened } from '../widgets/fit.ts';
import { icon } from '../widgets/icons.ts';
import { gameShape } from '../widgets/shape.ts';
import { figures, tally, words, type Content } from '../widgets/words.ts';
import './end.css';

/** What the records say of a game. */
export interface Standing {
  /** Each player's wins in this company so far. Empty if this game does not count. */
  readonly wins: readonly number[];
  /** How it has counted, if that was for another ending. */
  readonly countedBefore: Phrase;
  readonly beaten: readonly Phrase[];
}

/** What a variant changes at the end. */
export interface EndChanges {
  /** In place of the chart. */
  readonly report?: Content;
  /** The gold button, before Rematch. */
  readonly next?: { readonly label: string; readonly run: () => void };
  /** After Rematch and New game. */
  readonly buttons?: Content;
  /** In place of the biggest haul. */
  readonly figure?: readonly [label: string, value: string] | undefined;
  readonly hidesRecords?: boolean;
}

export interface End extends Standing, EndChanges {
  readonly match: Match;
  readonly ending: Ending;
  readonly commands: Pick<Commands, 'rematch' | 'playOn' | 'newGame'>;
}

const FAN = 6;

/** The heading takes the focus, so that a held Space or Enter cannot start the next game. */
export function endScreen(end: End): TemplateResult {
  const { match, ending, report, commands } = end;
  const { wins, beaten } = end.hidesRecords ? { wins: [], beaten: [] } : end;
  const { game, cursor, players } = match;
  const names = namesOf(players);
  const winner = winnerOf(ending);
  const short = mapSeats(names, (name) => shortened(name));
  // In hundredths of the width: one line if that is large enough, and otherwise two.
  const size = fontToFit(plainText(headline(ending), short), { width: 88, height: 15 }, 12);
  const why = describeEnding(ending, pileSizes(game.pilesAfter(cursor.turn)));
  const playOn = { label: t().end.playOn, run: () => commands.playOn(match) };
  const next = ending.result === 'endless' ? playOn : end.next;
  return html`<div class="end" .style=${`--size: ${size}; --seats: ${players.length}`}>
    <div class="verdict ${winner === null ? '' : `seat-${winner}`}">
      <div class="podium" aria-hidden="true">${podium(match, ending)}</div>
      <div>
        <h2 tabindex="-1" data-default-focus>${words(headline(ending), names)}</h2>
        <p>${words(why, names)} ${words(end.countedBefore, names)}</p>
      </div>
    </div>
    <div class="buttons" data-leaves-end>
      ${next ? html`<button class="primary" @click=${next.run}>${next.label}</button>` : nothing}
      <button class=${next ? 'plain' : 'primary'} @click=${() => commands.rematch(match)}>
        ${t().end.rematch}
      </button>
      <button class="plain" @click=${() => commands.newGame()}>${t().controls.newGame}</button>
      ${end.buttons}
    </div>
    <div class="story">
      ${wins.some(Boolean) ? tally(names, wins, t().end.soFar, players.map(animalOf)) : nothing}
      ${beaten.length > 0 ? html`<p class="new-record"><b>${icon('cup')} ${t().end.newRecord}</b> ${beaten.map((each) => html`<span>${words(each, names)}</span> `)}</p>` : nothing}
      ${report || html`<div class="chart" role="img" aria-label=${t().end.shape}>${gameShape(game, cursor.turn)}</div>`}
      ${totals(end)}
    </div>
  </div>`;
}

/** The winner, crowned before their best cards. With none, those who are level, or go round for ever. */
function podium({ game, cursor, players }: Match, { result }: Ending): Content {
  const piles = game.pilesAfter(cursor.turn);
  const crown = typeof result === 'number' ? html`<span class="crown"></span>` : '';
  const emblem = (seat: Seat): Content => animalOf(players[seat]) || html`<b class="back"></b>`;
  const medal = (seat: Seat): Content =>
    html`<span class="medal seat-${seat}">${emblem(seat)}${crown}</span>`;
  if (typeof result !== 'number') {
    const sign = html`<b>${result === 'draw' ? '=' : '∞'}</b>`;
    const level = leaders(seatsFor(piles.length), (seat) => piles[seat].length);
    const shown = result === 'draw' && level.length > 1 ? level : seatsFor(piles.length);
    return shown.map((seat, place) => [place > 0 ? sign : '', medal(seat)]);
  }
  const best = strongestFirst(piles[result], game.rules);
  const faces = best.slice(0, FAN).map((card) => cardFace(card, game.rules));
  const lean = (place: number): string => `--lean: ${place - (faces.length - 1) / 2}`;
  return [faces.map((face, place) => html`<i .style=${lean(place)}>${face}</i>`), medal(result)];
}

function totals({ match, figure }: End): TemplateResult {
  const { game, cursor } = match;
  const { end, number } = t();
  const { turns, wars, biggestHaul } = game.totalsAfter(cursor.turn);

  return figures([
    [end.turns(turns), number(turns)],
    [end.wars(wars), number(wars)],
    figure ?? [end.biggestHaul, number(biggestHaul)],
  ]);
}
