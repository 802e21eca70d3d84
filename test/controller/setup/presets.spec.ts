import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { variantFor } from '../../../src/controller/setup/link.ts';
import { chosenRules, QUICK, rulesSetBy } from '../../../src/controller/setup/presets.ts';
import { RULE_NAMES } from '../../../src/rules/house-rules.ts';
import { percentile } from '../../../src/simulation/statistics.ts';
import { asking } from '../../../src/variants/maths/rules.ts';
import { rules } from '../../support/cards.ts';
import { tallyOf } from '../../support/fakes.ts';
import { match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { variantNamed, VARIANTS } from '../../support/variants.ts';

const namedBy = (name) => rulesSetBy(variantNamed(name));
const rulesOf = (name) => variantNamed(name).rules(FIRST_SETTINGS);
const TURNS_A_MINUTE = { classic: 15, quick: 15, tactics: 5, whoWins: 7.5, maths: 2 };

describe('a variant', () => {
  it('names no rule if it is Classic, and all but two if it is practice', () => {
    const left = (way) => RULE_NAMES.filter((name) => !namedBy(way).includes(name));
    expect([namedBy('classic'), namedBy('quick')]).toEqual([[], ['deck', 'turn-limit']]);
    expect([left('maths'), left('whoWins')]).toEqual(Array(2).fill(['players', 'wins']));
  });

  it("does not count its own rules as the family's", () => {
    const quick = rules({ ...rulesOf('quick'), players: 3, jokers: 2 });
    expect(chosenRules(QUICK, quick)).toEqual(['jokers']);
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
    expect(variantFor(rules({ ...changes, ...asking(ask) }), VARIANTS).name).toBe(way);
  });

  it.each(VARIANTS.map(({ name }) => name))('says how long %s really takes', (way) => {
    for (const players of [2, 3, 4]) {
      const changes = { ...rulesOf(way), players };
      const played = () =>
        Array.from({ length: 101 }, (_, deal) => match(deal + 1, [], changes).game.finish().turns);
      const turns = changes.facts
        ? played().sort((one, other) => one - other)[50]
        : percentile(tallyOf(2000, changes), 50);
      expect(
        Math.abs(
          variantNamed(way).tile.minutes(players, FIRST_SETTINGS) - turns / TURNS_A_MINUTE[way],
        ),
      ).toBeLessThan(1.5);
    }
  });

  it('is never long if it is Quick, and between two is almost never a draw', () => {
    const tally = tallyOf(10_000, rulesOf('quick'));
    expect(percentile(tally, 100)).toBe(45);
    expect(tally.draws / 10_000).toBeLessThan(0.01);
  });
});

describe('what Classic and Quick promise', () => {
  it.each([
    ['Classic', {}, 'until one of you has every card', '10 min'],
    ['Classic', { 'turn-limit': 20 }, 'after 20 turns', '2 min'],
    ['Classic', { 'won-cards': 'kept' }, 'once through', '2 min'],
    ['Quick', {}, 'after 45 turns', '3 min'],
    ['Quick', { 'won-cards': 'kept', players: 4 }, 'once through', '1 min'],
  ])('is true of %s with %j', (way, changes, about, minutes) => {
    const { draft, field, text } = openPage();
    draft.changeRules(changes);
    field(way).click();
    expect([text('.special'), text(`.tile.${way.toLowerCase()} .note`)]).toEqual([
      expect.stringContaining(about),
      minutes,
    ]);
  });

  it("is true of a link's rules", () => {
    expect(openPage('#turn-limit=20').text('.tile.classic .note')).toBe('2 min');
  });

  it('is counted down to where kept cards run out', () => {
    const { press, text } = openPage('#p1=K,K,K&p2=2,3,4&turn-limit=45&won-cards=kept');
    press('Deal', 'Flip both');
    expect([text('.facts > :first-child'), text('[role=status]')]).toEqual([
      'Turn 1 of 3',
      expect.stringContaining('2 turns to go!'),
    ]);
  });
});
