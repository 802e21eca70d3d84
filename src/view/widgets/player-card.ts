import { html } from 'lit-html';
import { dayInWords } from '../../messages/dates.ts';
import { t } from '../../messages/messages.ts';
import type { Player } from '../../messages/players.ts';
import { playerLabel } from './animal.ts';
import type { Content } from './words.ts';

const MOST_PARTNERS = 3;

/** Enough to know a player by: their animal, their last game and who they play with. `games` has the latest first. */
export function playerCard(
  player: Player,
  games: readonly { time: number; partners: readonly string[] }[] = [],
): Content {
  const words = t().playerCard;
  const partners = [...new Set(games.flatMap((game) => game.partners))].slice(0, MOST_PARTNERS);
  const day = dayInWords(games[0]?.time ?? 0);
  const facts = [
    t().games(games.length),
    day && words.last(day),
    partners.length > 0 && words.partners(partners),
  ];
  return html`<span class="player-card"
    ><b>${playerLabel(player)}</b>
    <span class="note">${facts.filter(Boolean).join(' · ')}</span></span
  >`;
}
