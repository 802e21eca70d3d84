import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { linkTo, writeLink } from '../../src/controller/setup/link.ts';
import { holdingsAfter, oddsOf } from '../../src/simulation/odds.ts';
import { saveMatch } from '../../src/storage/saved-game.ts';
import { game } from '../support/cards.ts';
import { match } from '../support/match.ts';
import { pickOf, playedOut, tactics } from '../support/tactics.ts';
import { war } from '../support/terminal.ts';
import { readLink } from '../support/variants.ts';

/** Every release's samples of one kind. */
const recorded = (kind) =>
  readdirSync('test/released')
    .filter((file) => file.startsWith(kind))
    .flatMap((file) => readFileSync(`test/released/${file}`, 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line));

const lines = async (args, text) => (await war(args, { '-': text })).printed.join('\n').split('\n');

describe('as it was released', () => {
  it.each(recorded('games'))('war $args', async ({ args, json }) => {
    expect((await lines(args)).map(JSON.parse)).toMatchObject([json]);
  });

  // The recorded median is the shorter of two middle games, and today's is half-way: see the changelog.
  it.each(recorded('simulations'))('war $args', async ({ args, json }) => {
    const median = expect.toSatisfy(
      (today) => today >= json.turns.median && today <= json.turns.median + 1,
    );
    const turns = json.turns && { ...json.turns, median };
    expect((await lines(args)).map(JSON.parse)).toMatchObject([{ ...json, turns }]);
  });

  it.each(recorded('logs'))('the log of $args $text', async ({ args, text, log }) => {
    expect(await lines(args, text)).toEqual(log);
  });

  it.each(recorded('deal-texts'))('the deal text $text', async ({ text, log, json }) => {
    expect((await lines('play - --json', text)).map(JSON.parse)).toMatchObject([json]);
    expect(await lines('play -', text)).toEqual(expect.arrayContaining(log));
  });

  it.each(recorded('links'))('the link $link', ({ link, copied, piles }) => {
    const { value } = readLink(link);
    const dealt = match(1, [], {}, value);
    expect([saveMatch(dealt).piles, writeLink(linkTo(dealt))]).toEqual([piles, copied]);
  });

  it.each(recorded('picks'))(
    'the picks of $level in deal $deal',
    ({ level, deal, rules, picks }) => {
      const played = playedOut(tactics(deal, [], rules), (...go) => pickOf(level, ...go));
      expect(played.picks.map((places) => places.join('')).join(' ')).toBe(picks);
    },
  );

  it.each(recorded('odds'))('the odds of deal $deal, turn $turn', ({ deal, rules, turn, odds }) => {
    // With a shuffled pick-up the play-outs are another sample, good to three standard errors.
    const error = rules.pickup === 'shuffled' ? 0.02 : 0;
    const { chances, rough } = oddsOf(holdingsAfter(game(deal, rules), turn));
    chances.forEach((chance, seat) =>
      expect(Math.abs(chance - odds.chances[seat])).toBeLessThanOrEqual(error),
    );
    expect(rough).toBe(odds.rough);
  });
});
