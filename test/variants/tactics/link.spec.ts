import { describe, expect, it } from 'vitest';
import { writeLink } from '../../../src/controller/setup/link.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { errorOf } from '../../support/errors.ts';
import { nextGame } from '../../support/links.ts';
import { readLink } from '../../support/variants.ts';

describe('a link to Tactics', () => {
  it('implies its rules, and takes any other house rule', () => {
    const game = nextGame(7, { ...TACTICS, jokers: 2 });
    expect(writeLink(game)).toBe('#deal=7&choose=3&jokers=2');
    for (const more of ['', '&won-cards=kept&score=rank&ask=nothing'])
      expect(readLink(writeLink(game) + more).value).toEqual(game);
  });

  it.each(['won-cards=under', 'score=sum', 'ask=winner', 'facts=add-10'])('refuses %s', (part) => {
    expect(errorOf(readLink(`#choose=3&${part}`))).toContain(
      `${part.split('=')[0]} does not fit choose=3`,
    );
  });

  it('refuses a rival that there is not, and one outside Tactics', () => {
    expect(['#choose=3&rival=boss', '#rival=easy'].map(readLink).map(errorOf)).toEqual([
      'rival must be one of easy, show-off, hothead, clever, cunning, sharp, not "boss".',
      'rival needs choose=3, since only Tactics has rivals.',
    ]);
  });

  it('refuses any other number of open cards', () => {
    expect(errorOf(readLink('#choose=2'))).toBe('choose must be one of 3, not "2".');
  });
});
