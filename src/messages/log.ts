import { writeRules } from '../formats/house-rules.ts';
import { writePile } from '../formats/piles.ts';
import type { Pile } from '../rules/card.ts';
import { pileSizes } from '../rules/dealing.ts';
import type { Ending } from '../rules/ending.ts';
import type { Game } from '../rules/game.ts';
import type { Play, Turn } from '../rules/report.ts';
import { mapSeats, type BySeat } from '../rules/seats.ts';
import { t } from './messages.ts';
import { describeEnding, describeTurn, headline } from './narration.ts';
import { plainText, say, type Phrase } from './phrase.ts';

/** "Turn 3: 7S v 7H, war, (2S) AS v (3S) 4S. Ace beats 4: …", with face-down cards in brackets. */
export function logLine(
  game: Game,
  number: number,
  write: (cards: Pile) => string = writePile,
  dash = '–',
): Phrase {
  const turn = game.turn(number) as Turn;
  const rounds = turn.rounds.map(({ plays }) =>
    t().log.round(plays.map((play) => writePlay(play, write))),
  );
  const held = pileSizes(game.pilesAfter(number)).join(dash);
  return say`${t().log.turn(number, rounds, describeTurn(turn, game.rules))} [${held}]`;
}

function writePlay(play: Play | null, write: (cards: Pile) => string): string {
  if (!play) return '–';
  const down = play.laid.slice(0, -play.up.length);
  const cards = (down.length > 0 ? `(${write(down)}) ` : '') + write(play.up);
  return play.reshuffled ? t().log.reshuffled(cards) : cards;
}

/** For the first line of a log or a summary. */
export function listRules(rules: readonly string[]): string {
  return rules.join(', ') || t().log.standardRules;
}

/** The first `turns` turns. Only a finished game lists its piles, which would give the end away. */
export function writeLog(
  game: Game,
  names: BySeat<string>,
  turns: number,
  ending: Ending | null,
  notes: readonly string[] = [],
  rules: readonly string[] = writeRules(game.rules),
): string {
  const { piles, dealNumber } = game.setup;
  const lines = [
    `${piles ? t().log.givenPiles : t().deal.numbered(dealNumber)}, ${listRules(rules)}`,
    ...notes,
  ];
  if (ending)
    lines.push(
      ...mapSeats(game.pilesAfter(0), (pile, seat) => `${names[seat]}: ${writePile(pile)}`),
    );
  for (let number = 1; number <= turns; number++)
    lines.push(plainText(logLine(game, number), names));
  if (ending) {
    const why = describeEnding(ending, pileSizes(game.pilesAfter(turns)), { isLog: true });
    lines.push(
      plainText(t().log.end(headline(ending), turns, game.totalsAfter(turns).wars, why), names),
    );
  }
  return lines.join('\n');
}
