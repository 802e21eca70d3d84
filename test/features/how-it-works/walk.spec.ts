import { describe, expect, it } from 'vitest';
import { Controller } from '../../../src/controller/controller.ts';
import { ARROWS } from '../../../src/features/how-it-works/arrows.ts';
import { Walk } from '../../../src/features/how-it-works/walk.ts';
import { EXAMPLES } from '../../../src/features/teachers/examples.ts';
import { parseDealText } from '../../../src/formats/deal-text.ts';
import { plainText } from '../../../src/messages/phrase.ts';
import { anyPlainSetup, forAll } from '../../support/arbitraries.ts';
import { rules, SHORT_WAR, WAR } from '../../support/cards.ts';
import { fakeClock } from '../../support/fakes.ts';
import { ADA, BOTH, match, NAMES, SKIP, UNDO } from '../../support/match.ts';

function begin(dealt) {
  const controller = new Controller(fakeClock().schedule);
  controller.send({ type: 'deal', match: dealt });
  const walk = new Walk(controller);
  return { controller, walk, current: () => walk.path(controller.match).at(-1) };
}

/** Every visit of a game, from pressing Step until it will not go. */
function walkThrough(dealt) {
  const { controller, walk, current } = begin(dealt);
  const visits = [current()];
  while (walk.canStep(controller.match)) {
    walk.step(controller.match);
    visits.push(current());
    if (JSON.stringify(current().cursor) !== JSON.stringify(controller.match.cursor)) {
      throw new Error(`The table is not where "${current().step}" says it is.`);
    }
  }
  return visits;
}

describe('stepping', () => {
  it('follows an arrow at every step, and over many games uses every arrow', () => {
    const games = [
      ...Array.from({ length: 40 }, (_, place) => match(place + 1)),
      ...Object.values(EXAMPLES).map((text) =>
        match(1, [], {}, { piles: parseDealText(text, rules()).value.piles }),
      ),
    ];
    const used = new Set();
    for (const visits of games.map(walkThrough)) {
      expect(visits.at(-1).step).toBe('end');
      visits.slice(1).forEach(({ step }, place) => {
        const from = visits[place];
        const answer = /(Yes|No)$/.exec(plainText(from.note, NAMES))?.[0];
        used.add([from.step, step, answer].filter(Boolean).join());
      });
    }
    expect([...used].sort()).toEqual(ARROWS.map(String).sort());
  });

  it('reaches the real end under any house rules', () => {
    forAll([anyPlainSetup], (setup) => {
      const rules = {
        ...setup.rules,
        'turn-limit': Math.min(Number(setup.rules['turn-limit']) || 30, 30),
      };
      const dealt = match(1, [], {}, { ...setup, rules });
      expect(walkThrough(dealt).at(-1)).toMatchObject({
        step: 'end',
        cursor: { turn: dealt.game.finish().turns },
      });
    });
  });

  it('finishes a flip that one player has begun', () => {
    const { controller, walk, current } = begin(match(1, [ADA]));
    walk.step(controller.match);
    expect([current().step, controller.match.cursor.flipped]).toEqual(['flip', [true, true]]);
  });

  it('does not answer for a child', () => {
    const { controller, walk, current } = begin(match(1, [BOTH], {}, { ask: 'winner' }));
    walk.step(controller.match);
    expect(current().step).toBe('flip');
  });
});

describe('ordinary play', () => {
  it.each([
    ['start', 1, []],
    ['gameOver', WAR, []],
    ['flip', 1, [ADA]],
    ['take', 1, [BOTH]],
    ['fourEach', WAR, [BOTH]],
    ['fullWar', WAR, [BOTH, ADA]],
    ['shortWar', SHORT_WAR, [BOTH, ADA]],
    ['showWinner', 1, [SKIP]],
    ['showDraw', '7 / 7', [BOTH]],
  ])('rests at %s', (step, deal, moves) => {
    expect(begin(match(deal, moves)).current().step).toBe(step);
  });

  it('takes over from stepping', () => {
    const { controller, walk, current } = begin(match(1, [BOTH, BOTH]));
    walk.step(controller.match);
    expect(current().step).toBe('gameOver');
    controller.send(UNDO);
    expect(current()).toMatchObject({ step: 'take', cursor: { turn: 1 } });
  });
});
