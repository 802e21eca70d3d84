import { describe, expect, it } from 'vitest';
import { playOn } from '../../../../src/controller/play/new-match.ts';
import { check } from '../../../../src/storage/checks.ts';
import { GAME } from '../../../../src/storage/current.ts';
import { saveMatch } from '../../../../src/storage/saved-game.ts';
import { guess } from '../../../../src/variants/maths/questions.ts';
import { practiceReport } from '../../../../src/variants/maths/view/report.ts';
import { draw } from '../../../support/dom.ts';
import { adding, answer, BOTH, counting, match, practised, STOP } from '../../../support/match.ts';
import { readMatch } from '../../../support/variants.ts';

const reportOf = (match, knowledge = new Map()) => practiceReport(match, () => knowledge);

describe('the report at the end', () => {
  it('praises each child for one fact of their own, with no score', () => {
    expect(draw(reportOf(practised())).names('li')).toEqual([
      'Ada You worked hard at 7 + 6 = 13',
      'Grace You were right about 9 + 4 = 13',
    ]);
  });

  it('keeps a miss from the turn in which the game was stopped', () => {
    const moves = [BOTH, answer(0, 13), answer(1, 11), BOTH, answer(0, 5), STOP];
    expect(draw(reportOf(adding('7 6 2 2 / 9 2 3 3', moves))).names('li')).toEqual([
      'Ada You worked hard at 2 + 2 = 4',
      'Grace You were right about 9 + 2 = 11',
    ]);
  });

  it('has the comparisons that were missed, and nothing for a game with no questions', () => {
    const picked = adding('9 2 / 7 6', [BOTH, guess(0), guess(1)], { ask: 'winner' });
    expect([draw(reportOf(picked)).text(), reportOf(match(1, [BOTH]))]).toEqual([
      'To practise: 13 > 11',
      '',
    ]);
  });

  it('keeps the answers from before "Shuffle and play on", through a reload too', () => {
    const endless = adding('7 6 9 9 / 2 4 3 3 5 5', [
      BOTH,
      answer(0, 12),
      answer(0, 13),
      answer(1, 6),
    ]);
    const playedOn = readMatch(check(GAME, saveMatch(playOn(endless, counting()))));
    expect(draw(reportOf(playedOn)).text()).toBe(draw(reportOf(endless)).text());
    expect(draw(reportOf(playedOn)).text()).toContain('7 + 6 = 13');
  });
});

it('says "You knew" only of a fact that is known', () => {
  const played = adding('7 6 / 2 3', [BOTH, answer(0, 13), answer(1, 5)]);
  const { names } = draw(
    reportOf(
      played,
      new Map([
        ['sum 2 3', { state: 'known' }],
        ['sum 6 7', { state: 'learning' }],
      ]),
    ),
  );
  expect(names('li')).toEqual(['Ada You were right about 7 + 6 = 13', 'Grace You knew 2 + 3 = 5']);
});
