import { describe, expect, it } from 'vitest';
import { openPage } from '../../support/page.ts';

function open() {
  const opened = openPage();
  const { threads } = opened;
  opened.press('Lab', 'Cancel');
  threads.started.splice(0);
  opened.type('Number of games', '1000');
  return { ...opened, ...threads };
}

describe('the Lab', () => {
  it('answers a question side by side, and opens a deal through the start form', () => {
    const { press, finishJobs, names, text } = open();
    press('How quick is a small deck?');
    finishJobs();
    expect(names('.trial h3')).toEqual(['A Standard rules', 'B Deck: 2 to 10']);
    expect(names('.comparison td')[2]).toMatch(/^\d\d\.\d% 4\d\.\d–5\d\.\d%$/);
    press('Play the shortest');
    expect(text('.special')).toMatch(/^Deal \d+$/);
  });

  it('has a row for each player', () => {
    const { press, finishJobs, names, choose } = open();
    choose('Players', 'Four');
    press('Run');
    finishJobs();
    expect(names('.comparison th')).toContain('Player 4 wins');
  });

  it('clears the results when the rules change', () => {
    const { press, finishJobs, all, choose } = open();
    press('Run');
    finishJobs();
    press('Back to standard');
    expect(all('.trial')).toHaveLength(1);
    choose('Aces', 'Low');
    expect(all('.trial')).toHaveLength(0);
  });

  it.each(['0', '100,000,001', 'many'])('refuses %s games', (games) => {
    const { press, type, text, started } = open();
    type('Number of games', games);
    press('Run');
    expect([started, text('[role=alert]')]).toEqual([
      [],
      expect.stringContaining('1 to 100,000,000'),
    ]);
  });

  it('draws a new sample, shows its first deal, and can play any sample again', () => {
    const { press, type, finishJobs, field, text } = open();
    type('Number of games', '1');
    press('New sample');
    finishJobs();
    expect([field('First deal').value, text('[role=status]')]).toEqual(['102', 'Played deal 102.']);
    type('First deal', '12345');
    press('Run');
    finishJobs();
    expect(text('.comparison')).toContain('Mean turns 30 Standard deviation –');
  });

  it('repeats a sample of the size that is typed, and can cancel that', () => {
    const { press, type, finishJobs, text, started } = open();
    press('Run');
    finishJobs();
    type('Number of games', '10');
    press('Repeat this sample', 'Cancel');
    expect([text('.means li'), started.at(-1).stopped]).toEqual([
      'A 0 samples of 10 games from deal 1',
      true,
    ]);
  });

  it('refuses a run that would pass the last deal', () => {
    const { press, type, text } = open();
    type('First deal', '4294967295');
    press('Run');
    expect(text('[role=alert]')).toContain('from 1 to 4,294,966,296');
  });

  it('stops its threads when it is left', () => {
    const { press, started } = open();
    press('Run', 'Close Lab');
    expect(started.map(({ stopped }) => stopped)).toEqual([true, true]);
  });

  it("shows a spreadsheet's median, and keeps the released one beside it in the CSV", () => {
    const { press, type, finishJobs, names, downloads } = open();
    type('Number of games', '10');
    press('Run');
    finishJobs();
    press('Download CSV');
    expect(names('.comparison tr')).toContainEqual(expect.stringMatching(/^Median turns ?176$/));
    expect(downloads[0].text.match(/turns_median\w*,,\d+/g)).toEqual(['turns_median,,176']);
  });

  it('gives the means of a repeated sample as a file, each with its first deal', () => {
    const { press, type, finishJobs, downloads } = open();
    type('Number of games', '10');
    press('Run');
    finishJobs();
    press('Download CSV', 'Repeat this sample');
    const [, mean] = /turns_mean,,([\d.]+)/.exec(downloads[0].text);
    finishJobs();
    press('Download the means');
    const rows = downloads[1].text.trim().split('\r\n');
    expect([rows.length, rows[0], rows[1], rows[100]]).toEqual([
      101,
      'rules,games,first_deal,turns_mean',
      `standard,10,1,${mean}`,
      expect.stringMatching(/^standard,10,991,\d/),
    ]);
  });
});
