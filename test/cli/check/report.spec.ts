import { describe, expect, it } from 'vitest';
import { FIXED_PICKUPS } from '../../../src/cli/check/deals.ts';
import { mark } from '../../../src/cli/check/marking.ts';
import { markJson, markText } from '../../../src/cli/check/report.ts';
import { linesOf } from '../../../src/cli/lines.ts';
import { Game } from '../../../src/rules/game.ts';
import { rules } from '../../support/cards.ts';
import { play } from '../../support/student.js';
import { readLink } from '../../support/variants.ts';

const marked = (how, changes = {}) =>
  mark(
    async (deal) => ({ output: play(deal, how), errors: '', cause: null, status: 0, ...changes }),
    rules(),
    FIXED_PICKUPS,
  );

describe('the report', () => {
  it.each([
    ['skips the start', null],
    ['prints the end twice', '5'],
    ['ace is low', '5.3.1'],
    ['picks a war up otherwise', '5.3.1'],
    ['lays one too few', '5.2.1.1'],
    ['short pile loses', '5.2.2.1'],
    ['fights one war only', '5.2'],
  ])('of a program that %s names step %s', async (mistake, step) => {
    expect(markJson(await marked({ mistake }), '').failure.step).toBe(step);
  });

  it('has the deal, the turn, both lines and the turn in words', async () => {
    const text = markText(await marked({ mistake: 'ace is low' }), 'index.html');
    expect(text).toContain('fails:\n  A / K');
    expect(text).toContain('at turn 1, in step 5.3.1');
    expect(text).toContain('Expected: A K /\n  Got:      / K A');
    expect(text).toContain('Ace beats king: Player 1 takes 2 cards.');
  });

  it("has a link that plays the failing deal in the program's own order", async () => {
    const { failure } = markJson(
      await marked({ mistake: 'has no wars', pickup: 'as-played' }),
      'index.html',
    );
    const lines = linesOf(new Game({ ...readLink(failure.link).value, dealNumber: 1 }));
    expect([lines[0], lines[failure.turn]]).toEqual([failure.deal, failure.expected]);
  });

  it.each([
    { cause: 'timeout', status: 'SIGKILL', output: '' },
    { cause: 'crash', status: 'SIGSEGV', output: '3 /' },
  ])('does not blame the first line of a program that was cut off by $status', async (changes) => {
    expect(markText(await marked({}, changes), '')).toContain(
      'It printed nothing for turn 1, which takes step 5.3.1',
    );
  });

  it("gives a crash's cause, and keeps a program's words short and harmless", async () => {
    const changes = {
      cause: 'crash',
      status: 1,
      errors: 'IndexError\u001b[2J\n',
      output: '/\u0007'.repeat(9999),
    };
    const text = markText(await marked({}, changes), '');
    expect(text).toContain('crashed, with exit status 1.\n  IndexError�[2J');
    expect([/[^\P{Cc}\n]/u.test(text), text.length < 2000]).toEqual([false, true]);
  });
});
