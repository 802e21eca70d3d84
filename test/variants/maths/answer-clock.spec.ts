import { describe, expect, it } from 'vitest';
import { roundAt } from '../../../src/controller/play/cursor.ts';
import { TURNING } from '../../../src/controller/playback/frames.ts';
import { yetToAnswer } from '../../../src/variants/maths/questions.ts';
import { answer } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

function atLesson() {
  const page = openPage('#facts=times-7&deal=1');
  page.type('Player 1 name', 'Ada');
  page.type('Player 2 name', 'Bo');
  page.press('Deal');
  return page;
}

/** Lets some time pass, and gives the right answer. */
function answerAfter({ pass, send, controller: { match } }, milliseconds) {
  const [seat] = yetToAnswer(match);
  pass(milliseconds);
  send(answer(seat, roundAt(match.game, match.cursor).plays[seat].score));
}

const seconds = (page) =>
  ['Ada', 'Bo'].flatMap((name) => page.answersOf(name).map((each) => each.seconds));

describe('an answer is timed', () => {
  it('from when its own question is on screen, and no time is shown', () => {
    const page = atLesson();
    page.device.prefersReducedMotion.value = false;
    page.pass(9000);
    page.press('Flip both');
    page.pass(TURNING);
    answerAfter(page, 2500);
    answerAfter(page, 31_700);
    expect([seconds(page), page.text()]).toEqual([
      [2.5, 31.7],
      expect.not.stringMatching(/2[.,]5|31[.,]7/),
    ]);
  });

  it('from the end of its reading aloud', () => {
    const page = atLesson();
    page.device.voice.value = (text, onEnd) => text && page.schedule(onEnd, 3000);
    page.change({ readAloud: true });
    page.press('Flip both');
    answerAfter(page, 4000);
    expect(seconds(page)).toEqual([1]);
  });

  it.each([
    [
      'a hidden page',
      ({ device }) => [false, true].forEach((isVisible) => (device.isVisible.value = isVisible)),
    ],
    [
      'a reload',
      ({ send, controller }) =>
        send({ type: 'resume', match: { ...controller.match, id: 'saved' } }),
    ],
    ['Undo', ({ press }) => press('Undo', 'Flip both')],
  ])('but not across %s', (_, interrupt) => {
    const page = atLesson();
    page.press('Flip both');
    interrupt(page);
    answerAfter(page, 1000);
    answerAfter(page, 1000);
    expect(seconds(page)[0]).toBeUndefined();
    expect(page.answersOf('Ada')).toHaveLength(1);
  });
});
