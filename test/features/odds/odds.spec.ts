import { describe, expect, it } from 'vitest';
import { roundedShares } from '../../../src/simulation/statistics.ts';
import { ALL, match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

function open(played = match('A K Q / 2 3 4')) {
  const opened = openPage(played);
  opened.press('Menu', 'Odds');
  return { ...opened, ...opened.threads };
}

describe('the odds on the lead bar', () => {
  it('wait for their answer, claim no certainty, and say what they know', () => {
    const { names, finishJobs, button, press } = open();
    expect(names('.lead')).toEqual(['Chance to win: working it out']);
    finishJobs();
    expect(names('.lead')).toEqual(['Chance to win: Ada (>99%), Grace (<1%)']);
    press('Menu');
    expect(button('Odds').title).toContain('not their order');
  });

  it.each([
    [{ players: 3 }, /^Chance to win: Ada \(\d+%\), Grace \(\d+%\), Cy \(\d+%\)(, nobody \d+%)?$/],
    [{ 'short-war': 'draw' }, /^Chance to win: Ada \(\d+%\), Grace \(\d+%\), nobody \d+%$/],
  ])('account for the whole under %j', (changes, expected) => {
    const { names, finishJobs } = open(match(1, [], changes));
    finishJobs();
    expect(names('.lead')[0]).toMatch(expected);
    expect(
      names('.lead')[0]
        .match(/\d+/g)
        .reduce((sum, each) => sum + Number(each), 0),
    ).toBe(100);
  });

  it('give way to the cards if there is no worker', () => {
    const { names, started, text } = open();
    started[0].fail('no');
    expect([names('.lead'), text('.facts b')]).toEqual([
      ['Cards held: Ada (3), Grace (3)'],
      'No odds in this browser',
    ]);
  });

  it('give each player as much of the bar as its label says', () => {
    const { all, names, finishJobs } = open(match('A K 5 9 / 2 3 A J'));
    finishJobs();
    const percents = all('.lead span').map(({ style }) => `${style.flexGrow}%`);
    expect(percents).toEqual(names('.lead span'));
    expect(new Set(percents).size).toBe(2);
  });

  it('give a player who is out no chance, and no part of the bar', () => {
    const { names, finishJobs } = open(match('K 2 9 / 3 / 5 6 A', [ALL]));
    finishJobs();
    expect([names('.lead')[0].includes('Grace (0%)'), names('.lead span')[1]]).toEqual([true, '']);
  });

  it.each([
    [
      [0.505, 0.495],
      [51, 49],
    ],
    [
      [0.336, 0.337, 0.327],
      [33, 34, 33],
    ],
    [
      [0.334, 0.333, 0.333],
      [34, 33, 33],
    ],
    [
      [0.29, 0.71, 0],
      [29, 71, 0],
    ],
  ])('round %j to a whole hundred', (chances, expected) =>
    expect(roundedShares(chances, 100)).toEqual(expected),
  );
});
