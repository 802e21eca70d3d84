import { describe, expect, it } from 'vitest';
import { endingOf } from '../../../src/controller/play/match.ts';
import { applyMove, canMove } from '../../../src/controller/play/moves.ts';
import { writePile } from '../../../src/formats/piles.ts';
import { declarerOf, goOf, openCardsOf, pickerOf } from '../../../src/variants/tactics/moves.ts';
import {
  BOTH,
  COMPUTER,
  person,
  pick,
  picking,
  REDO,
  SKIP,
  STOP,
  UNDO,
} from '../../support/match.ts';
import { MATCHED, NO_WAR } from '../../support/tactics.ts';

const open = (match, seat) =>
  openCardsOf(match, seat)
    .cards.map((card) => (card ? writePile([card])[0] : '-'))
    .join('');
const go = (match) => Object.values(goOf(match));
const againstComputer = (moves) =>
  picking(NO_WAR, moves, {}, { players: [person('Ada'), COMPUTER] });
const goTo = (turn) => ({ type: 'go-to', turn });

describe('a turn of Tactics', () => {
  it('goes round from the leader, and its winner leads the next', () => {
    expect([[], [0], [0, 2], [0, 2, 0]].map((picks) => pickerOf(picking(NO_WAR, picks)))).toEqual([
      0, 1, 1, 0,
    ]);
  });

  it('opens no new card until it is decided', () => {
    expect([[], [1], [1, 2]].map((picks) => open(picking(NO_WAR, picks), 0))).toEqual([
      '5K2',
      '5-2',
      '529',
    ]);
  });

  it('cannot be flipped or skipped, nor a card picked that is not there', () => {
    const last = picking('5 / 4 3');
    for (const move of [BOTH, SKIP, pick(1), pick(3)]) expect(applyMove(last, move)).toBe(last);
  });

  it('is war if the last to pick matches, and that is fought by flipping', () => {
    expect(openCardsOf(picking(MATCHED, [0]), 1).matching).toEqual([1]);
    const war = picking(MATCHED, [0, 1]);
    expect([declarerOf(war), pickerOf(war), applyMove(war, pick(0)) === war]).toEqual([
      1,
      null,
      true,
    ]);
    expect(endingOf(applyMove(war, BOTH)).result).toBe(0);
  });

  it('has no declarer if the last to pick is not in the tie', () => {
    const three = (picks) => picking('9 2 / 9 3 / 4 9', picks, { players: 3 });
    expect(
      [openCardsOf(three([0]), 1), openCardsOf(three([0, 0]), 2)].map((each) => each.matching),
    ).toEqual([[0], [1]]);
    expect([declarerOf(three([0, 0, 0])), declarerOf(three([0, 0, 1]))]).toEqual([null, 2]);
  });
});

describe('Undo in Tactics', () => {
  it('takes back one pick between people, and a war with the pick that made it', () => {
    expect(go(picking(NO_WAR, [0, 2, UNDO]))).toEqual([0, 1]);
    expect(go(picking(MATCHED, [0, 1, BOTH, UNDO]))).toEqual([0, 1]);
  });

  it("takes back a person's last pick with the computer's after it", () => {
    expect(go(againstComputer([0, 2, 0, UNDO]))).toEqual([0, 0]);
    const led = picking(2, [0], {}, { players: [person('Ada'), COMPUTER] });
    expect(canMove(led, 'undo')).toBe(false);
  });

  it('is put back by Redo, as far as the last pick', () => {
    const undone = [0, 2, 0, 1, UNDO, UNDO];
    expect(
      [[], [REDO], [REDO, REDO]].map((more) => go(againstComputer([...undone, ...more]))),
    ).toEqual([
      [0, 0],
      [1, 1],
      [2, 0],
    ]);
    expect(canMove(againstComputer([...undone, REDO, REDO]), 'redo')).toBe(false);
    expect(picking(MATCHED, [0, 1, UNDO, REDO]).cursor).toEqual(picking(MATCHED, [0, 1]).cursor);
  });

  it('keeps what followed if the same card is picked, and cuts it off for another', () => {
    const [same, other] = [0, 1].map((place) => picking(NO_WAR, [0, 2, 0, 1, goTo(0), place]));
    expect([same.furthest, same.game.picks]).toEqual([
      2,
      [
        [0, 2],
        [0, 1],
      ],
    ]);
    expect([other.furthest, other.game.picks, canMove(other, 'redo')]).toEqual([0, [[1]], false]);
  });

  it('withdraws a stop, which looking back does not', () => {
    const stopped = [0, 2, 0, STOP];
    expect(endingOf(picking(NO_WAR, [...stopped, goTo(0), REDO])).reason).toBe('stopped');
    expect(go(picking(NO_WAR, [...stopped, UNDO, REDO]))).toEqual([1, 1]);
  });
});
