import { describe, expect, it } from 'vitest';
import { cardsLead, leadBar } from '../../../src/view/table/lead.ts';
import { draw } from '../../support/dom.ts';
import { seatOf } from '../../support/drawn.ts';
import { ALL, match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

const bar = (played) => draw(leadBar(played, cardsLead(played)));

describe('the strip above the table', () => {
  it('names the turn, and says when rules are not standard', () => {
    expect(bar(match(1, [], { players: 3 })).text('.facts')).toBe('Turn 1');
    expect(bar(match(1, [], { 'turn-limit': 9 })).text('.facts')).toBe('Turn 1 of 9 House rules');
  });

  it('shows who holds more', () => {
    expect(bar(match('K 2 / 3 4 / 5', [ALL])).names('.lead')).toEqual([
      'Cards held: Ada (4), Grace (1), Cy (0)',
    ]);
  });

  it("gives each player's colour as much of the bar as they have cards", () => {
    const shares = bar(match('K 2 / 3 4 / 5', [ALL])).all('.lead span');
    expect(shares.map(({ style }) => style.flexGrow)).toEqual(['4', '1', '0']);
    expect(shares.map(seatOf)).toEqual([0, 1, 2]);
  });

  it('shows how far it is to the finish line, in a game that has one', () => {
    const run = (changes) =>
      bar(match(1, [ALL, ALL], changes))
        .all('.race i')
        .map((each) => each.getAttribute('style'));
    expect([run({}), run({ 'turn-limit': 8 })]).toEqual([[], [expect.stringContaining('0.25 1')]]);
  });
});

it('is tagged with house rules, even in a way that has a tag of its own', () => {
  const tag = (more) => {
    const page = openPage(`#score=sum&deck=A-10&ask=score${more}`);
    page.press('Deal');
    return page.text('.tag');
  };
  expect([tag(''), tag('&wins=low')]).toEqual(['Add', 'House rules']);
});
