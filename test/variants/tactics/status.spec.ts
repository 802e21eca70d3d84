import { describe, expect, it } from 'vitest';
import { plainText } from '../../../src/messages/phrase.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { tacticsStatus } from '../../../src/variants/tactics/status.ts';
import { frames, NAMES, person, pick, picking } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { rival } from '../../support/rivals.ts';
import { NO_WAR } from '../../support/tactics.ts';

describe('the status in Tactics', () => {
  const HOW = 'Pick one of your open cards. The winner leads next.';
  function last(deal, picks, players = 2) {
    const frame = frames(deal, picks.map(pick), { ...TACTICS, players }).at(-1);
    return plainText(tacticsStatus(frame.match), NAMES);
  }

  it('tells each card, whose go is next, and in the first turn how to play', () => {
    expect([[], [1], [1, 0], [1, 0, 0]].map((picks) => last('8 A 2 / Q 3 7', picks))).toEqual([
      `Your go, Ada. ${HOW}`,
      `Ada plays an ace. Your go, Grace. ${HOW}`,
      'Ace beats queen: Ada takes 2 cards. Your go, Ada.',
      'Ada plays an 8. Your go, Grace.',
    ]);
  });

  it('brings in a rival by its habit, and does not tell it whose go it is', () => {
    const { text } = openPage(
      picking(NO_WAR, [0], {}, { players: [person('Ada'), rival('hothead')] }),
    );
    expect(text('[role=status]')).toBe(
      'Ada plays a 5. Hothead is thinking… Hothead goes to war whenever it can.',
    );
  });

  it('tells the last card of three, which a verdict or a tie may not name', () => {
    expect(last('9 2 / 8 3 / 4 5', [0, 0, 0], 3)).toBe(
      'Cy plays a 4. 9 wins: Ada takes 3 cards. Your go, Ada.',
    );
    expect(last('9 2 / 9 3 / 4 5', [0, 0, 0], 3)).toMatch(/^Cy plays a 4. Two 9s./);
  });
});
