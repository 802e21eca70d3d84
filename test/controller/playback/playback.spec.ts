import { describe, expect, it } from 'vitest';
import { LAST_VERDICT, TURNING } from '../../../src/controller/playback/frames.ts';
import { paced } from '../../support/fakes.ts';
import { BOTH, match } from '../../support/match.ts';

function afterFlip(speed, deal = 12345) {
  const parts = paced(match(deal));
  const { playback } = parts.controller;
  playback.speed = () => speed;
  parts.controller.send(BOTH);
  return {
    ...parts,
    playback,
    shown: () => [playback.frame.value.kind, playback.match.value.cursor.turn],
  };
}

describe('playback', () => {
  it.each([1, 4])('is behind the match while the cards turn, at speed %d', (speed) => {
    const { pass, shown, controller } = afterFlip(speed);
    pass(TURNING / speed - 1);
    expect([controller.match.cursor.turn, shown()]).toEqual([1, ['flip', 0]]);
    pass(1);
    expect(shown()).toEqual(['take', 1]);
  });

  it('can be finished early', () => {
    const { playback, shown } = afterFlip(1);
    playback.finish();
    expect([playback.isDone.value, shown()]).toEqual([true, ['take', 1]]);
  });

  it('has no beats for somebody who wants no motion', () => {
    expect(afterFlip(Infinity).shown()).toEqual(['take', 1]);
  });

  it('gives them the last verdict before the end', () => {
    const { pass, shown } = afterFlip(Infinity, 'K / 2');
    pass(LAST_VERDICT - 1);
    expect(shown()).toEqual(['take', 1]);
    pass(1);
    expect(shown()).toEqual(['end', 1]);
  });
});
