import { describe, expect, it } from 'vitest';
import { OPEN_BEHIND, OPEN_BESIDE } from '../../../src/variants/tactics/layout.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { farSeats, layOut } from '../../../src/view/table/layout.ts';
import { rules } from '../../support/cards.ts';
import { PHONE } from '../../support/table.ts';

/** What is left for the table on screens from 320×480 to a monitor, and sideways on a phone. */
const ROOMS = [
  [320, 370],
  [375, 290],
  [375, 560],
  [470, 210],
  [700, 245],
  [820, 1050],
  [1440, 770],
  [2560, 1300],
];

const inputs = ROOMS.flatMap(([width, height]) =>
  [2, 3, 4].flatMap((players) =>
    [{}, { score: 'sum', 'won-cards': 'kept' }, TACTICS].flatMap((changes) =>
      [[], farSeats(players)].map((turned) => ({
        ...PHONE,
        width,
        height,
        turned,
        arrangements: changes === TACTICS ? [OPEN_BEHIND, OPEN_BESIDE] : undefined,
        rules: rules({ players, ...changes }),
      })),
    ),
  ),
);

const apart = (one, other) => one.x + one.width <= other.x + 1 || one.y + one.height <= other.y + 1;

describe('the layout', () => {
  it('keeps everything on the table, and nothing over anything else', () => {
    for (const input of inputs) {
      const { statusBar, seats, width, height } = layOut(input);
      const boxes = [
        statusBar,
        ...seats.flatMap(({ pile, won, plate, up, tray, extra }) => [
          pile,
          won,
          plate,
          up,
          tray,
          extra,
        ]),
      ].filter(Boolean);
      const outside = boxes.filter(
        (box) =>
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < -1,
      );
      const covered = boxes.filter((box) =>
        boxes.some((other) => other !== box && !apart(box, other) && !apart(other, box)),
      );
      expect({ outside, covered }, JSON.stringify(input)).toEqual({ outside: [], covered: [] });
    }
  });

  it('has the cards meet in the middle: centred, and with no more than the status between them', () => {
    for (const input of inputs) {
      const { statusBar, seats, width, card } = layOut(input);
      const left = Math.min(...seats.map(({ up }) => up.x));
      const right = Math.max(...seats.map(({ up }) => up.x + up.width));
      const toStatusBar = ({ up }) =>
        Math.max(up.y - statusBar.y - statusBar.height, statusBar.y - up.y - up.height);
      const why = JSON.stringify(input);
      expect(Math.abs(left - (width - right)), why).toBeLessThan(1);
      expect(right - left, why).toBeLessThan(2 * seats[0].up.width + card / 4);
      expect(Math.max(...seats.map(toStatusBar)), why).toBeLessThan(card / 8);
      // That is room for the crown, which stands out by a tenth of a card.
      expect(Math.min(...seats.map(toStatusBar)), why).toBeGreaterThan(card / 10);
    }
  });

  it('gives two players who face each other along a small phone piles that a finger can press', () => {
    const { seats, endToEnd } = layOut({
      ...PHONE,
      width: 470,
      height: 210,
      turned: [1],
      rules: rules(),
    });
    expect([endToEnd, seats[0].pile.width >= 44]).toEqual([true, true]);
  });
});
