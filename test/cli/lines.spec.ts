import { describe, expect, it } from 'vitest';
import { firstDifference, linesIn, linesOf } from '../../src/cli/lines.ts';
import { game } from '../support/cards.ts';

const OURS = linesOf(game('T K / 4 Q'));

describe("a game's lines", () => {
  it('are the start and each turn', () => {
    expect(OURS).toEqual(['10 K / 4 Q', 'K 10 4 / Q', '10 4 K Q /']);
  });

  it.each([
    [null, '10 K / 4 Q\nK 10 4 / Q\n10 4 K Q /\n'],
    [null, '\uFEFFWar!\r\n t  k/4\tq \r\n\r\nk T 4 /q\r  10 4 K Q / \r\nAda wins'],
    [0, ''],
    [0, 'K 10 4 / Q\n10 4 K Q /'],
    [1, '10 K / 4 Q\nK 4 10 / Q\n4 10 K Q /'],
    [2, '10 K / 4 Q\nK 10 4 / Q'],
    [3, '10 K / 4 Q\nK 10 4 / Q\n10 4 K Q /\n10 4 K Q /'],
  ])('first differ at turn %s from %j', (turn, output) => {
    expect(firstDifference(OURS, linesIn(output))).toBe(turn);
  });
});
