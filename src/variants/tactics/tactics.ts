import { QUEEN } from '../../rules/card.ts';
import type { GameResult } from '../../storage/results.ts';
import type { AppVariant } from '../app-variant.ts';
import { finish } from './finish.ts';
import { tacticsLink } from './link.ts';
import { t } from './messages/index.ts';
import { pickerOf, tacticsMove, type TacticsMatch } from './moves.ts';
import { RIVALS } from './rivals.ts';
import { TACTICS, TacticsGame } from './rules.ts';
import { tacticsSave } from './save.ts';
import { firstUnbeaten, ladderOf, starsOf } from './stars.ts';
import { tacticsView } from './view.ts';

/** The median game, by the number of players. Thinking takes longer than flipping. */
const TURNS = { 2: 19, 3: 10, 4: 6 };
const TURNS_A_MINUTE = 5;

/** `results` are those on this device, which say whom a player has beaten. */
export function tacticsVariant(results: () => readonly GameResult[]): AppVariant {
  return {
    name: 'tactics',
    tile: {
      title: () => t().tactics.title,
      about: () => t().tactics.about,
      cards: [{ rank: QUEEN, suit: 'S' }],
      sign: 'M9 2h4v8l8 2v6l-3 4h-8l-7-8 2-2 4 3Z',
      minutes: (players) => Math.ceil(TURNS[players] / TURNS_A_MINUTE),
    },
    rules: () => ({ ...TACTICS, jokers: 2 }),
    levels: RIVALS,
    suggestLevel: (player) => firstUnbeaten(ladderOf(player?.name ?? null, results())),
    link: tacticsLink,
    start: (match) => ({ ...match, game: new TacticsGame(match.game.setup) }),
    move: (match: TacticsMatch, move) =>
      move.type === 'skip' ? finish(match) : tacticsMove(match, move),
    isWaiting: (match) => pickerOf(match) !== null,
    canSkip: () => false,
    save: tacticsSave,
    stars: starsOf,
    view: tacticsView,
  };
}
