import { describe, expect, it } from 'vitest';
import {
  chosenRules,
  LENGTHS,
  minutesFor,
  namedBy,
  rulesOfWay,
  WAY_NAMES,
  wayOfLink,
} from '../../../src/controller/setup/ways.ts';
import { RULE_NAMES } from '../../../src/rules/house-rules.ts';
import { percentile } from '../../../src/simulation/statistics.ts';
import { rules } from '../../support/cards.ts';
import { tallyOf } from '../../support/fakes.ts';
import { match } from '../../support/match.ts';

describe('a way to play', () => {
  it('names no rule if it is Classic, and all but two if it is practice', () => {
    const left = (way) => RULE_NAMES.filter((name) => !namedBy(way).includes(name));
    expect([namedBy('classic'), namedBy('quick')]).toEqual([[], ['deck', 'turn-limit']]);
    expect([left('maths'), left('whoWins')]).toEqual(Array(2).fill(['players', 'wins']));
  });

  it("does not count its own rules as the family's", () => {
    const quick = rules({ ...rulesOfWay('quick').rules, players: 3, jokers: 2 });
    expect(chosenRules('quick', quick)).toEqual(['jokers']);
  });

  it.each([
    [{ deck: '2-10' }, 'nothing', 'classic'],
    [{ 'turn-limit': 45 }, 'nothing', 'quick'],
    [{ 'turn-limit': 45, players: 4 }, 'nothing', 'quick'],
    [{ 'turn-limit': 45, jokers: 2 }, 'nothing', 'classic'],
    [{ 'turn-limit': 44 }, 'nothing', 'classic'],
    [{ 'face-down': 0, 'war-with': 'tied', 'won-cards': 'kept' }, 'nothing', 'classic'],
    [{}, 'winner', 'whoWins'],
    [{ score: 'sum' }, 'nothing', 'maths'],
  ])('of a link with %j that asks %s is %s', (changes, ask, way) => {
    expect(wayOfLink({ rules: rules(changes), ask })).toBe(way);
  });

  it.each(WAY_NAMES)('says how long %s really takes', (way) => {
    for (const players of [2, 3, 4]) {
      const changes = { ...rulesOfWay(way).rules, players };
      const played = () =>
        Array.from({ length: 101 }, (_, deal) => match(deal + 1, [], changes).game.finish().turns);
      const turns = changes.facts
        ? played().sort((one, other) => one - other)[50]
        : percentile(tallyOf(2000, changes), 50);
      expect(Math.abs(minutesFor(way, players) - turns / LENGTHS[way].aMinute)).toBeLessThan(1.5);
    }
  });

  it('is never long if it is Quick, and between two is almost never a draw', () => {
    const tally = tallyOf(10_000, rulesOfWay('quick').rules);
    expect(percentile(tally, 100)).toBe(45);
    expect(tally.draws / 10_000).toBeLessThan(0.01);
  });
});
